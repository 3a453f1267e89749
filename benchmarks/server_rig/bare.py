"""The yardstick: FastAPI with one route, which makes one durable insert on one writer thread."""

import asyncio
import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel

from fivedice.web.serving.listening import configure, listen

app = FastAPI()
writer = ThreadPoolExecutor(1)
database = sqlite3.connect(
    Path(os.environ["FIVEDICE_HOME"], "bare.db"), isolation_level=None, check_same_thread=False
)
database.executescript(
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
    "CREATE TABLE notes (id INTEGER PRIMARY KEY, text TEXT)"
)


class Note(BaseModel):
    text: str


def insert(text):
    return database.execute("INSERT INTO notes (text) VALUES (?)", (text,)).lastrowid


@app.post("/notes")
async def add_note(note: Note):
    return {"id": await asyncio.get_running_loop().run_in_executor(writer, insert, note.text)}


uvicorn.Server(configure(app)).run([listen("127.0.0.1", int(os.environ["FIVEDICE_PORT"]))])
