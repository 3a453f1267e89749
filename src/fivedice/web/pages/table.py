"""The table: the page where a game is played, joined or watched."""

from fastapi import APIRouter

router = APIRouter()
