"""Hex: the deal, exchanges, resignation, challenges, and every ending."""

from collections import Counter

import pytest

from tests.engine.table import (
    CHALLENGE,
    CLASSIC,
    HEX,
    PASS,
    RESIGN,
    TIMEOUT,
    after,
    arranged,
    words,
)
from wordnet_engine import Action, IllegalAction, IllegalPlay, Malformed

WORDS = words("AT CAT CATS SCAT")
CAT, FALSE_WORD = "I9=C I10=A I11=T", "I9=T I10=A I11=C"
EXCHANGE = Action.exchange("A")
BOTH_RULES = pytest.mark.parametrize("rules", [HEX, CLASSIC], ids=lambda rules: rules.id)
BOTH_CHECKS = pytest.mark.parametrize("word_check", ["immediate", "challenge"])
CROWDS = pytest.mark.parametrize("seats", [3, 4])


def dealt(rules=HEX, seats=2, racks=None, bag=None, lexicon=WORDS, **options):
    game = rules.new_game(lexicon, "seed", seats=seats, starter=0, **options)
    bags = None if bag is None else [bag]
    return arranged(game, racks=racks or ["CATSAAA"] * seats, bags=bags)


def trusting(**options):
    return dealt(word_check="challenge", **options)


def ending(game):
    return game.outcome and (game.outcome.reason, game.outcome.winners)


def allowed(game, seat):
    return set(game.view(seat).allowed_actions)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_racks_of_seven_are_dealt_from_one_bag_of_108(seats):
    view = HEX.new_game(WORDS, "seed", seats=seats).view()
    assert view.rack_sizes == (7,) * seats
    assert view.bag_sizes == (108 - 7 * seats,) * seats


@pytest.mark.parametrize("seats", [1, 5])
def test_hex_is_for_two_to_four_seats(seats):
    with pytest.raises(Malformed, match="seats"):
        HEX.new_game(WORDS, "seed", seats=seats)


def test_who_starts_is_random_unless_chosen():
    seeds = [f"deal {number}" for number in range(40)]
    assert {HEX.new_game(WORDS, seed, seats=4).to_move for seed in seeds} == {0, 1, 2, 3}
    assert {HEX.new_game(WORDS, seed, seats=4, starter=2).to_move for seed in seeds} == {2}


def test_the_rack_is_refilled_after_each_play():
    game = after(dealt(bag="BDEFGHIJKLM"), CAT)
    assert ("".join(game.racks[0]), "".join(game.bags[0])) == ("SAAABDE", "FGHIJKLM")


@pytest.mark.parametrize("action", [PASS, TIMEOUT], ids=["pass", "timeout"])
def test_a_pass_scores_nothing_and_keeps_the_rack(action):
    game = after(dealt(), action)
    assert (game.racks, game.bags) == (dealt().racks, dealt().bags)
    assert (game.scores, game.to_move) == ((0, 0), 1)


def test_an_exchange_draws_first_and_then_returns_the_old_tiles():
    game, [event] = dealt(bag="BDEFGHI").apply(0, Action.exchange("C A T S A A A"))
    assert sorted(game.racks[0]) == list("BDEFGHI")
    assert Counter(game.bags[0]) == Counter("CATSAAA")
    assert event.as_json() == {
        "type": "exchange",
        "seat": 0,
        "turn": 1,
        "count": 7,
        "scores": [0, 0],
        "to_move": 1,
    }


def test_an_exchange_shuffles_the_bag():
    assert after(dealt(), EXCHANGE).bags[0][:-1] != dealt().bags[0][1:]


def test_ruling_an_exchange_needs_seven_tiles_in_the_bag():
    game = dealt(bag="BDEFGH")
    assert "exchange" not in allowed(game, 0)
    with pytest.raises(IllegalAction, match="holds 6"):
        after(game, EXCHANGE)


@pytest.mark.parametrize(("given", "cause"), [("", "at least one"), ("C C", "C"), ("key", "key")])
def test_an_exchange_takes_one_to_seven_tiles_of_the_rack(given, cause):
    with pytest.raises(IllegalAction, match=cause):
        after(dealt(), Action.exchange(given))


@CROWDS
def test_ruling_resigning_on_turn_passes_the_turn_with_a_fresh_clock(seats):
    game, [event] = dealt(seats=seats).apply(0, RESIGN)
    assert (game.to_move, game.turn, event.restarts_clock) == (1, 2, True)


@CROWDS
def test_ruling_resigning_out_of_turn_changes_neither_turn_nor_clock(seats):
    game, [event] = dealt(seats=seats).apply(1, RESIGN)
    assert (game.to_move, game.turn, event.restarts_clock) == (0, 1, False)


@CROWDS
def test_ruling_a_resigned_seat_is_skipped_and_its_tiles_leave_play(seats):
    before = dealt(seats=seats)
    game, _ = before.apply(1, RESIGN)
    assert after(game, PASS).to_move == 2
    assert after(game, *[PASS] * (seats - 1)).to_move == 0
    assert (game.view().rack_sizes[1], game.bags, allowed(game, 1)) == (0, before.bags, set())
    with pytest.raises(IllegalAction, match="resigned"):
        game.apply(1, RESIGN)


@CROWDS
def test_ruling_a_resigned_seat_cannot_win(seats):
    game, _ = after(dealt(seats=seats), CAT).apply(0, RESIGN)
    game = after(game, *[PASS] * 2 * (seats - 1))
    assert ending(game) == ("stalled", tuple(range(1, seats)))


def test_ruling_words_are_checked_immediately_by_default():
    with pytest.raises(IllegalPlay, match="TAC"):
        after(dealt(), FALSE_WORD)
    with pytest.raises(IllegalAction, match="nothing to challenge"):
        after(dealt(), CAT, CHALLENGE)


@BOTH_CHECKS
def test_a_placement_fault_is_always_refused(word_check):
    with pytest.raises(IllegalPlay, match="centre"):
        after(dealt(word_check=word_check), "C1=A C2=T")


def test_nothing_marks_a_false_word_in_a_challenge_game():
    def everything_shown(lexicon):
        game = trusting(lexicon=lexicon)
        preview = game.view(0).preview(FALSE_WORD)
        game, events = game.apply(0, Action.play(FALSE_WORD))
        views = [game.view(seat) for seat in (0, 1, None)]
        return preview, events, [(v.board, v.allowed_actions, v.details, v.scores) for v in views]

    assert everything_shown(WORDS) == everything_shown(words("TAC"))
    assert after(trusting(), FALSE_WORD).scores == (10, 0)


def test_an_upheld_challenge_undoes_the_play_and_the_mover_has_lost_the_turn():
    before = trusting()
    game, [event] = after(before, FALSE_WORD).apply(1, CHALLENGE)
    assert (event.upheld, event.tiles) == (True, Action.play(FALSE_WORD).tiles)
    assert (len(game.board), game.scores, game.racks) == (0, (0, 0), before.racks)
    assert sorted(game.bags[0]) == sorted(before.bags[0])
    assert game.bags[0][:3] != before.bags[0][:3] != game.bags[0][-3:]
    assert (game.to_move, game.turn, event.restarts_clock) == (1, 3, False)


def test_a_challenge_returns_only_what_was_drawn_when_the_bag_ran_out():
    game = after(trusting(bag="Z"), FALSE_WORD, CHALLENGE)
    assert (game.racks, game.bags) == (trusting().racks, (("Z",),))


def test_ruling_a_failed_challenge_costs_nothing():
    before = after(trusting(), CAT)
    game, [event] = before.apply(1, CHALLENGE)
    assert (event.upheld, event.restarts_clock, game.to_move) == (False, False, 1)
    assert (game.board, game.scores, game.racks) == (before.board, before.scores, before.racks)


def test_a_play_that_breaks_only_an_adjacency_rule_can_be_challenged_off():
    game = after(trusting(), CAT, "J11=A J12=T")
    assert game.apply(0, CHALLENGE)[1][0].upheld


@pytest.mark.parametrize("play", [CAT, FALSE_WORD])
def test_a_play_can_be_challenged_only_once(play):
    with pytest.raises(IllegalAction, match="No play is open"):
        after(trusting(), play, CHALLENGE, CHALLENGE)


def test_only_the_next_player_may_challenge():
    game = after(trusting(seats=3), FALSE_WORD)
    assert [seat for seat in range(3) if "challenge" in allowed(game, seat)] == [1]
    with pytest.raises(IllegalAction, match="turn"):
        game.apply(2, CHALLENGE)


@pytest.mark.parametrize("action", [PASS, TIMEOUT, EXCHANGE], ids=lambda action: action.type)
def test_a_pass_timeout_or_exchange_accepts_the_play_for_good(action):
    game = after(trusting(seats=3), FALSE_WORD, action)
    assert "challenge" not in allowed(game, 2)
    assert (len(game.board), game.scores[0]) == (3, 10)


def test_a_play_accepts_the_one_before_it_for_good():
    game = after(trusting(seats=3), FALSE_WORD, "I12=S", CHALLENGE)
    assert (len(game.board), game.scores) == (3, (10, 0, 0))


@CROWDS
def test_ruling_resigning_on_turn_passes_on_the_right_to_challenge(seats):
    game = after(trusting(seats=seats), FALSE_WORD, RESIGN)
    assert game.apply(2, CHALLENGE)[1][0].upheld


@CROWDS
@pytest.mark.parametrize("seat", [0, 2], ids=["the mover", "a bystander"])
def test_ruling_resigning_out_of_turn_leaves_the_right_to_challenge(seats, seat):
    game, _ = after(trusting(seats=seats), FALSE_WORD).apply(seat, RESIGN)
    game = after(game, CHALLENGE)
    assert (len(game.board), game.scores[0], game.view().rack_sizes[seat]) == (0, 0, 0)


def test_an_offensive_word_is_refused_even_in_a_challenge_game():
    game = trusting(racks=["TURDS", "A"])
    with pytest.raises(IllegalPlay) as refusal:
        after(game, "I9=T I10=U I11=R I12=D")
    assert [violation.code for violation in refusal.value.violations] == ["offensive_word"]
    assert "TURD" not in str(refusal.value)


def test_an_offensive_side_word_or_bent_word_is_refused_too():
    game = arranged(trusting(racks=["DA pivot", "A"]), board=HEX.board("I9=T I10=U I11=R"))
    for play in ("I12=D J12=A", "I12=pivot J12=D"):
        with pytest.raises(IllegalPlay, match="not allowed"):
            after(game, play)


def test_an_offensive_word_stands_if_the_games_own_list_has_it():
    game = trusting(racks=["TURDS", "A"], lexicon=words("TURD"))
    assert len(after(game, "I9=T I10=U I11=R I12=D").board) == 4


def last_play(rules=HEX, **options):
    """Seat 0 can go out for 10. The others are left with 11 and 4."""
    return dealt(rules, seats=3, racks=["CAT", "QS", "H wild"], bag="", **options)


def test_going_out_ends_the_game_with_no_adjustment():
    game = after(last_play(), CAT)
    assert ending(game) == ("out", (0,))
    assert (game.scores, game.outcome.adjustments) == ((10, 0, 0), ())


def test_emptying_the_rack_is_not_going_out_while_the_bag_refills_it():
    assert after(dealt(racks=["CAT", "S"], bag="S"), CAT).outcome is None


def test_classic_the_player_who_went_out_gains_what_the_others_lose():
    game, events = last_play(CLASSIC).apply(0, Action.play(CAT))
    assert game.outcome.adjustments == ((0, 15), (1, -11), (2, -4))
    assert [event.scores for event in events] == [(10, 0, 0), (25, -11, -4)]


def test_classic_the_winner_is_decided_after_the_adjustments():
    assert ending(after(arranged(last_play(CLASSIC), scores=(0, 30, 0)), CAT)) == ("out", (0,))
    assert ending(after(arranged(last_play(HEX), scores=(0, 30, 0)), CAT)) == ("out", (1,))


def test_classic_a_resigned_seats_rack_is_neither_lost_nor_gained():
    game = after(last_play(CLASSIC).apply(1, RESIGN)[0], CAT)
    assert game.scores == (14, 0, -4)


def test_a_play_that_would_end_the_game_waits_for_a_challenge_or_a_pass():
    game = after(last_play(word_check="challenge"), FALSE_WORD)
    assert (game.outcome, allowed(game, 1)) == (None, {"challenge", "pass", "resign"})
    with pytest.raises(IllegalAction, match="challenge it, or pass"):
        after(game, "I12=S")
    assert ending(after(game, PASS)) == ending(after(game, TIMEOUT)) == ("out", (0,))


def test_a_last_play_challenged_off_lets_the_game_go_on():
    game = after(last_play(word_check="challenge"), FALSE_WORD, CHALLENGE)
    assert (game.outcome, game.to_move, "play" in allowed(game, 1)) == (None, 1, True)


def test_a_last_play_that_survives_a_challenge_ends_the_game():
    assert ending(after(last_play(word_check="challenge"), CAT, CHALLENGE)) == ("out", (0,))


def test_a_last_play_still_waits_when_the_next_player_resigns():
    game = after(last_play(word_check="challenge"), FALSE_WORD, RESIGN)
    assert (game.outcome, allowed(game, 2)) == (None, {"challenge", "pass", "resign"})


@BOTH_RULES
def test_no_moves_ends_the_game_when_nobody_can_play_or_exchange(rules):
    game = after(dealt(rules, racks=["CATQ", "Z"], bag="VV"), CAT)
    assert ending(game)[0] == "no_moves"
    assert game.scores == ((10 - 18, -10) if rules is CLASSIC else (10, 0))


def test_no_moves_waits_while_an_exchange_is_possible():
    assert after(dealt(racks=["CATQ", "Z"], bag="V" * 10), CAT).outcome is None


def test_no_moves_waits_while_any_player_still_in_has_a_play():
    game = after(dealt(seats=3, racks=["CATQ", "Z", "S"], bag=""), CAT)
    assert game.outcome is None
    assert ending(game.apply(2, RESIGN)[0]) == ("no_moves", (0,))


def test_no_moves_counts_plays_that_need_a_special_tile():
    game = dealt(racks=["CATQ", "key A"], bag="", lexicon=words("CAT AX"))
    assert after(game, CAT).outcome is None


def test_no_moves_waits_while_a_play_is_open_to_challenge():
    game = after(trusting(racks=["CATQ", "Z"], bag=""), CAT)
    assert game.outcome is None
    assert ending(after(game, PASS)) == ending(after(game, CHALLENGE)) == ("no_moves", (0,))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_ruling_the_game_stalls_after_two_idle_turns_for_each_player(seats):
    idle = ([PASS, TIMEOUT, EXCHANGE] * 3)[: 2 * seats]
    game = after(dealt(seats=seats, bag="A" * 20), CAT, *idle[:-1])
    assert game.outcome is None
    assert ending(after(game, idle[-1])) == ("stalled", (0,))


def test_ruling_a_play_restarts_the_count_of_idle_turns():
    assert after(dealt(), PASS, PASS, PASS, CAT, PASS, PASS, PASS).outcome is None


def test_ruling_a_play_challenged_off_is_an_idle_turn_and_the_challenge_is_none():
    game = after(trusting(), PASS, FALSE_WORD, CHALLENGE, PASS)
    assert game.outcome is None
    assert ending(after(game, FALSE_WORD, CHALLENGE)) == ("stalled", (0, 1))


def test_ruling_a_failed_challenge_is_no_idle_turn():
    assert after(trusting(), CAT, CHALLENGE, PASS, PASS, PASS).outcome is None


def test_classic_a_stalled_game_costs_each_player_their_rack():
    game = after(dealt(CLASSIC, racks=["QA", "AT"]), *[PASS] * 4)
    assert (ending(game), game.scores) == (("stalled", (1,)), (-11, -2))


@BOTH_RULES
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_last_seat_left_wins_with_no_adjustment(rules, seats):
    game = after(dealt(rules, seats=seats), CAT)
    for seat in range(seats - 1):
        assert game.outcome is None
        game, _ = game.apply(seat, RESIGN)
    assert ending(game) == ("resigned", (seats - 1,))
    assert (game.scores[0], game.outcome.adjustments) == (10, ())


def test_the_game_ends_when_only_the_computers_seats_are_left():
    game = after(dealt(seats=4, computers=[1, 3]), PASS, CAT, RESIGN)
    assert game.outcome is None
    assert ending(game.apply(0, RESIGN)[0]) == ("resigned", (1,))


def test_hex_has_no_clock_against_the_computer_and_a_day_a_turn_when_shared():
    assert (HEX.turn_seconds(shared=False), HEX.turn_seconds(shared=True)) == (0, 86_400)
