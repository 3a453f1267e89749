"""Perfect play on a sheet of one column: the solver, and the coach that reads its table."""
