"""Calls the coach as somebody in particular."""

from contextvars import copy_context

from fivedice.coach.asking import asker


def asked_by(person, call, *arguments):
    context = copy_context()
    context.run(asker.set, person)
    return context.run(call, *arguments)
