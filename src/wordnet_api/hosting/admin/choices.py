from enum import auto

from wordnet_api.platform.core.choices import Choice


class Deed(Choice):
    RENAME = auto()
    RELEASE_NAME = auto()
    SUSPEND = auto()
    RESTORE = auto()
    GRANT = auto()
    REVOKE = auto()
    RESET_LINK = auto()
    RESET_PASSWORD = auto()
    FORGET_SECOND_FACTOR = auto()
    CLOSE_REPORT = auto()
    CANCEL_GAME = auto()
    ADD_LEXICON = auto()
    REMOVE_LEXICON = auto()
    SET_NOTICE = auto()
    CLEAR_NOTICE = auto()


SANCTIONS = (Deed.RENAME, Deed.RELEASE_NAME, Deed.SUSPEND, Deed.RESTORE)


class JobStatus(Choice):
    RUNNING = auto()
    DONE = auto()
    FAILED = auto()
