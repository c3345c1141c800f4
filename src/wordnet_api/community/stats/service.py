"""Reading a player's statistics."""

from wordnet_api.community.stats import store
from wordnet_api.community.stats.schemas import BestPlay, LevelStats, PoolStats, Stats
from wordnet_api.community.stats.tables import EVERYONE, TotalRow
from wordnet_api.games.model.choices import Level
from wordnet_api.platform.database.session import Session
from wordnet_api.study.puzzles import present as puzzles


def stats_of(session: Session, player_id: str) -> Stats:
    totals = {
        (row.pool, row.against): row for row in store.totals(session, player_id) if row.played
    }
    pools = []
    for pool in sorted({pool for pool, _ in totals}):
        overall, best = totals[pool, EVERYONE], store.with_best_play(session, player_id, pool)
        best_play = best and BestPlay(
            game_id=best.game_id, score=best.best_score, words=best.best_words.split()
        )
        levels = [
            LevelStats(level=level, **_tally(totals[pool, level]))
            for level in Level
            if (pool, level) in totals
        ]
        scored = overall.played - overall.unscored
        pools.append(
            PoolStats(
                pool=pool,
                scored=scored,
                mean_score=round(overall.score / scored, 1) if scored else 0,
                best_play=best_play,
                levels=levels,
                **_tally(overall),
            )
        )
    return Stats(pools=pools, puzzles=puzzles.ratings(session, player_id))


def _tally(row: TotalRow) -> dict[str, int]:
    return {"played": row.played, "won": row.won, "drawn": row.drawn, "lost": row.lost}
