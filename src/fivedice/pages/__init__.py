"""What each page shows: its context, template, styles and scripts. It knows no web framework.

A page is an async function of a `Visit`, and takes its address's parameters by keyword.
`addresses.PAGES` lists them for a host to serve.
"""
