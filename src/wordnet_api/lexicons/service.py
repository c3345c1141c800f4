"""Finding, loading, importing and removing word lists. The words that a game used never change."""

import asyncio
import re
import threading
from dataclasses import dataclass
from functools import partial

from cachetools import LRUCache
from pydantic import BaseModel

from wordnet_api.lexicons import schemas, store, storing
from wordnet_api.platform.core.problems import LexiconInUse, NotFound
from wordnet_api.platform.core.settings import Settings
from wordnet_api.platform.core.single_flight import SingleFlight
from wordnet_api.platform.database.database import Database, Job
from wordnet_api.platform.database.errors import BrokenConstraint, UnusableDatabase, unavailable
from wordnet_api.platform.database.session import Session
from wordnet_engine import DEFAULT_LEXICON, Lexicon, Malformed, TileSet

_BUILT_IN = {id: store.Facts(*facts) for id, facts in Lexicon.built_in_facts().items()}
_ID = re.compile(r"[a-z0-9][a-z0-9._-]{0,63}", re.IGNORECASE | re.ASCII)
_KEPT_IN_MEMORY = 8
_MOST_SENSES = 2
_ENGLISH_SHARE = 0.25


def prepare_family() -> None:
    """Load the words now, and their graph meanwhile. A search that comes first waits."""
    threading.Thread(target=Lexicon.family().prepare, name="family", daemon=True).start()


def check_new_id(lexicon_id: str) -> None:
    """Raises Malformed unless an imported list may have this id."""
    if not _ID.fullmatch(lexicon_id):
        raise Malformed(
            "An id is 1 to 64 letters, digits, . _ and -, starting with a letter or digit."
        )
    if lexicon_id in _BUILT_IN or re.fullmatch(r"family-\d+", lexicon_id):
        raise Malformed(
            "Ids such as family-2 and spanish-1 are kept for the lists that ship with Word Net."
        )


@dataclass(slots=True)
class _Loaded:
    lexicon: Lexicon
    hash: str
    is_english: bool
    is_permanent: bool
    parts_key: str | None = None
    has_graph: bool = False


class Lexicons:
    def __init__(self, db: Database, settings: Settings) -> None:
        self._db = db
        self.default = settings.default_lexicon
        self._shipped = dict(_BUILT_IN)
        self._built_in: dict[str, _Loaded] = {}
        self._imported: LRUCache[str, _Loaded] = LRUCache(_KEPT_IN_MEMORY)
        self._loading: SingleFlight[None] = SingleFlight()

    async def open(self) -> None:
        """A list that was imported before its id became a built-in list's keeps that id."""
        for facts in await self._db.read(store.all_facts):
            self._shipped.pop(facts.id, None)

    def is_built_in(self, lexicon_id: str) -> bool:
        return lexicon_id in self._shipped

    def named_in(self, request: BaseModel) -> str:
        """The id in a request's `lexicon`, or the server's default if it was left out."""
        given = request.model_dump(include={"lexicon"}, exclude_unset=True)
        return str(given.get("lexicon", self.default))

    async def check_default(self) -> None:
        """For a server's start. A command has to run without it, to import that very list."""
        if not self.is_built_in(self.default) and not await self._standing(self.default):
            known = ", ".join(each.id for each in await self.describe_all())
            raise UnusableDatabase(
                f"WORDNET_DEFAULT_LEXICON: no word list has the id {self.default!r}. "
                f"Choose one of {known}, or import it first with `wordnet lexicon add`."
            )

    async def close(self) -> None:
        await self._loading.close()

    async def get(self, lexicon_id: str) -> Lexicon:
        """The list with its words, ready to search. Loading one can take seconds."""
        if lexicon_id == DEFAULT_LEXICON:
            return Lexicon.family()
        # Found again afterwards, since it may have been removed meanwhile.
        while not (found := await self._find(lexicon_id)).has_graph:
            await self._loading.join(f"{lexicon_id} graph", partial(self._load_graphs, found))
        return found.lexicon

    async def words(self, lexicon_id: str) -> Lexicon:
        """The list, without the time and memory that it takes to make it ready to search."""
        return (await self._find(lexicon_id)).lexicon

    async def look_up(self, lexicon_id: str, text: str) -> schemas.WordLookup:
        found = await self._find(lexicon_id)
        word = _as_spelt(text, found)
        if word not in found.lexicon:
            return schemas.WordLookup(word=word, valid=False, definitions=[])
        senses: list[store.Sense] = []
        if not self.is_built_in(lexicon_id):
            senses += await self._db.read(store.senses, lexicon_id, word)
        if not senses and found.is_english:
            senses += await asyncio.to_thread(Lexicon.define, word)
        definitions = [
            schemas.Definition(lemma=lemma, part_of_speech=part, text=meaning)
            for lemma, part, meaning in senses[:_MOST_SENSES]
        ]
        return schemas.WordLookup(word=word, valid=True, definitions=definitions)

    async def tiles(self, lexicon_id: str) -> TileSet:
        return (await self._facts(lexicon_id)).tiles

    async def in_language(self, tag: str) -> list[str]:
        """The ids of the lists in a language. `pt` takes in `pt-BR`."""
        wanted = f"{tag.lower()}-"
        return [
            each.id
            for each in await self._all_facts()
            if f"{each.tiles.language.lower()}-".startswith(wanted)
        ]

    async def describe(self, lexicon_id: str) -> schemas.Lexicon:
        return self._described(await self._facts(lexicon_id))

    async def describe_all(self) -> list[schemas.Lexicon]:
        lists = sorted(await self._all_facts(), key=lambda facts: facts.id != self.default)
        return list(map(self._described, lists))

    async def is_permanent(self, lexicon_id: str) -> bool:
        """Whether it is built in, or has been played with. Any other list can be removed."""
        if self.is_built_in(lexicon_id):
            return True
        standing = await self._standing(lexicon_id)
        return bool(standing and standing.is_used)

    async def add(
        self,
        lexicon: Lexicon,
        definitions: store.Definitions | None = None,
        also: Job[None] = lambda _: None,
    ) -> bool:
        """Returns False if the list was there already. Raises Malformed for an unusable id.

        `also` runs in the transaction that adds it.
        """
        check_new_id(lexicon.id)
        if await self.has(lexicon):
            return False
        try:
            await storing.save(self._db, lexicon, definitions or {}, also)
        except BrokenConstraint:
            if await self.has(lexicon):
                return False
            raise Malformed(f"{lexicon.id} was being removed just then. Try again.") from None
        return True

    async def has(self, lexicon: Lexicon) -> bool:
        """Whether this very list is stored. Raises Malformed if its id has other words."""
        standing = await self._standing(lexicon.id)
        if standing and (standing.hash, standing.tiles) != (lexicon.hash, lexicon.tiles):
            advice = (
                "and saved games or puzzles rely on them. Import this list under a new id."
                if standing.is_used
                else "but no game has used it. Import this list under a new id, or first run: "
                f"wordnet lexicon remove {lexicon.id}"
            )
            what = "tiles" if standing.hash == lexicon.hash else "words"
            raise Malformed(f"{lexicon.id} exists with other {what}, {advice}")
        return standing is not None

    async def remove(self, lexicon_id: str, also: Job[None] = lambda _: None) -> None:
        """Remove an imported list that nothing needs. `also` runs in the same transaction."""
        if self.is_built_in(lexicon_id):
            raise LexiconInUse(f"{lexicon_id} ships with Word Net, and cannot be removed.")
        if lexicon_id == self.default:
            raise LexiconInUse(
                f"{lexicon_id} is WORDNET_DEFAULT_LEXICON. Change that setting first."
            )

        def remove(session: Session) -> None:
            if not (_ID.fullmatch(lexicon_id) and store.remove(session, lexicon_id)):
                raise NotFound(
                    f"No word list has the id {lexicon_id!r}. `wordnet lexicon list` shows them."
                )
            also(session)

        try:
            await self._db.write(remove)
        except BrokenConstraint:
            why = f"{lexicon_id} cannot be removed: saved games or puzzles rely on it."
            raise LexiconInUse(why) from None

    def _described(self, facts: store.Facts) -> schemas.Lexicon:
        return schemas.Lexicon(
            **facts.tiles.as_json() | facts._asdict(),
            recommended=facts.id == self.default,
            built_in=facts.id in self._shipped,
            definition_credits=Lexicon.definition_credits(),
        )

    async def _facts(self, lexicon_id: str) -> store.Facts:
        facts = self._shipped.get(lexicon_id)
        if facts is None and _ID.fullmatch(lexicon_id):
            facts = await self._db.read(store.facts, lexicon_id)
        if facts is None:
            raise _no_such_list()
        return facts

    async def _all_facts(self) -> list[store.Facts]:
        return [*self._shipped.values(), *await self._db.read(store.all_facts)]

    async def _standing(self, lexicon_id: str) -> store.Standing | None:
        well_formed = _ID.fullmatch(lexicon_id)
        return await self._db.read(store.standing, lexicon_id) if well_formed else None

    async def _find(self, lexicon_id: str) -> _Loaded:
        """Until a game has used it, a list can be replaced, so a copy is checked on every use."""
        while True:
            copy = self._built_in.get(lexicon_id) or self._imported.get(lexicon_id)
            if copy and copy.is_permanent:
                return copy
            if not self.is_built_in(lexicon_id):
                if (standing := await self._standing(lexicon_id)) is None:
                    raise _no_such_list()
                if copy and (copy.hash, copy.lexicon.tiles) == (standing.hash, standing.tiles):
                    copy.is_permanent = standing.is_used
                    return copy
            await self._loading.join(lexicon_id, partial(self._load, lexicon_id))

    async def _load(self, lexicon_id: str) -> None:
        if facts := self._shipped.get(lexicon_id):
            lexicon = await asyncio.to_thread(Lexicon.built_in, lexicon_id)
            loaded = _Loaded(lexicon, facts.hash, lexicon.tiles.is_english, is_permanent=True)
            self._built_in[lexicon_id] = loaded
        elif row := await self._db.read(store.with_words, lexicon_id):
            if words := await storing.load_words(self._db, row):
                is_english = await asyncio.to_thread(_is_english, words)
                self._imported[lexicon_id] = _Loaded(
                    words, row.hash, is_english, False, row.parts_key
                )
            elif (now := await self._standing(lexicon_id)) and now.hash == row.hash:
                raise unavailable(f"the stored word list {lexicon_id} is damaged")

    async def _load_graphs(self, loaded: _Loaded) -> None:
        await storing.load_graphs(self._db, loaded.lexicon, loaded.parts_key)
        loaded.has_graph = True


def _is_english(lexicon: Lexicon) -> bool:
    """A list may have the English tiles and yet be in another language, where PAN is bread."""
    if not lexicon.tiles.is_english:
        return False
    smaller, larger = sorted((lexicon, Lexicon.family()), key=len)
    return sum(word in larger for word in smaller) >= _ENGLISH_SHARE * len(smaller)


def _as_spelt(text: str, found: _Loaded) -> str:
    """In the list's tiles, or else unchanged."""
    if found.is_english and "ß" in text:  # or maß would pass for MASS
        return text
    return "".join(found.lexicon.tiles.spell(text) or text)


def _no_such_list() -> NotFound:
    return NotFound("No word list has this id. GET /v1/lexicons lists them.")
