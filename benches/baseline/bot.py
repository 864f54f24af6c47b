"""Gomoku on Discord, built the usual way: the baseline that Turnhall is measured against.

It uses discord.py, Pillow in a worker thread, and one SQLite commit for each move. It keeps no
clocks and offers no buttons, so it does less for a move than Turnhall does.
"""

import asyncio
import io
import os
import sqlite3
import time
from dataclasses import dataclass, field
from itertools import count
from typing import Literal

import discord
from discord import app_commands

import board
import standin

SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS matches (id INTEGER PRIMARY KEY, guild, clock, black, white, winner);
CREATE TABLE IF NOT EXISTS moves (match, number, point, at, PRIMARY KEY (match, number));
"""

Player = discord.User | discord.Member


@dataclass
class Game:
    players: list[Player]
    side: str
    clock: str
    id: int | None = None
    """Set when play starts."""
    moves: list[str] = field(default_factory=list)
    board_id: int | None = None

    def to_move(self) -> Player:
        return self.players[len(self.moves) % 2]

    def last_move_wins(self) -> bool:
        x, y = board.POINTS[self.moves[-1]]
        own = {board.POINTS[move] for move in self.moves[::-2]}

        def reach(dx: int, dy: int) -> int:
            return next(n for n in count(1) if (x + n * dx, y + n * dy) not in own) - 1

        ways = ((1, 0), (0, 1), (1, 1), (1, -1))
        return any(1 + reach(dx, dy) + reach(-dx, -dy) >= 5 for dx, dy in ways)


games: dict[int | None, Game] = {}
"""By channel."""
database = sqlite3.connect("baseline.db")
play = app_commands.Group(name="play", description="Open a table")


async def refuse(i: discord.Interaction, why: str) -> None:
    await i.response.send_message(why, ephemeral=True)


async def show(i: discord.Interaction, game: Game, caption: str) -> None:
    """Answers with the new board, and removes the old one."""
    moves = list(game.moves)
    png = await asyncio.to_thread(lambda: board.encode(board.draw_board(moves)))
    alt_text = f"A Gomoku board with {len(moves)} stones"
    file = discord.File(io.BytesIO(png), "board.png", description=alt_text)
    sent = await i.response.send_message(caption, file=file)
    old, game.board_id = game.board_id, sent.message_id
    if old and isinstance(i.channel, discord.TextChannel):
        await i.channel.get_partial_message(old).delete()


async def finish(i: discord.Interaction, game: Game, winner: Player | None) -> None:
    del games[i.channel_id]
    with database:
        row = (winner.id if winner else 0, game.id)
        database.execute("UPDATE matches SET winner = ? WHERE id = ?", row)
    await show(i, game, f"{winner.name} wins." if winner else "A draw.")


@play.command(description="Five in a row")
async def gomoku(i: discord.Interaction, side: Literal["first", "second"], clock: str) -> None:
    if i.channel_id in games:
        return await refuse(i, "This channel already has a table.")
    games[i.channel_id] = Game([i.user], side, clock)
    await i.response.send_message(f"{i.user.mention} opened a Gomoku table. Use /join.")


@app_commands.command(description="Take the free seat")
async def join(i: discord.Interaction) -> None:
    game = games.get(i.channel_id)
    if not game or game.id or i.user in game.players:
        return await refuse(i, "There is no seat for you here.")
    game.players.insert(1 if game.side == "first" else 0, i.user)
    with database:
        row = (i.guild_id, game.clock, *(player.id for player in game.players))
        added = database.execute("INSERT INTO matches VALUES (NULL, ?, ?, ?, ?, NULL)", row)
    game.id = added.lastrowid
    return await show(i, game, f"{game.to_move().mention} to move.")


@app_commands.command(description="Place a stone")
async def move(i: discord.Interaction, move: str) -> None:
    game, point = games.get(i.channel_id), move.strip().lower()
    if not game or not game.id or game.to_move() != i.user:
        return await refuse(i, "It is not your turn.")
    if point not in board.POINTS or point in game.moves:
        return await refuse(i, "Name an empty point, such as h8.")
    with database:
        row = (game.id, len(game.moves), point, time.time())
        database.execute("INSERT INTO moves VALUES (?, ?, ?, ?)", row)
    game.moves.append(point)
    if (won := game.last_move_wins()) or len(game.moves) == len(board.POINTS):
        return await finish(i, game, i.user if won else None)
    return await show(i, game, f"{i.user.name} played {point}. {game.to_move().mention} to move.")


@app_commands.command(description="Give up")
async def resign(i: discord.Interaction) -> None:
    game = games.get(i.channel_id)
    if not game or not game.id or i.user not in game.players:
        return await refuse(i, "You are not playing here.")
    return await finish(i, game, game.players[1 - game.players.index(i.user)])


class Bot(discord.Client):
    async def setup_hook(self) -> None:
        contexts = app_commands.AppCommandContext(guild=True)
        tree = app_commands.CommandTree(self, allowed_contexts=contexts)
        tree.add_command(play)
        tree.add_command(join)
        tree.add_command(move)
        tree.add_command(resign)
        await tree.sync()

    async def on_ready(self) -> None:
        print("connected to Discord", flush=True)


async def main() -> None:
    bot = Bot(
        connector=standin.connector(),
        intents=discord.Intents(guilds=True),
        allowed_mentions=discord.AllowedMentions.none(),
        shard_id=0,
        shard_count=1,
    )
    database.executescript(SCHEMA)
    discord.utils.setup_logging()
    async with bot:
        await bot.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    asyncio.run(main())
