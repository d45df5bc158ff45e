import sys
from concurrent.futures import ThreadPoolExecutor

from helpers import check
from helpers.guard.output import DROPPED, capped_output


def test_a_long_print_shows_its_start_and_another_threads_is_not_capped(capsys):
    with capped_output(), ThreadPoolExecutor(1) as pool:
        print("mine\n" * 999)
        pool.submit(print, "theirs\n" * 999).result()
    printed = capsys.readouterr().out
    assert [printed.count(text) for text in ("mine", DROPPED, "theirs")] == [101, 1, 999]


def test_a_move_that_outlasts_a_check_leaves_printing_as_it_was(capsys):
    move, before, begun = capped_output(), sys.stdout.write, []
    with ThreadPoolExecutor(1) as callbacks:

        def solver(text):
            if not begun:
                begun.append(callbacks.submit(move.__enter__).result())
            print("dropped")
            raise KeyError

        check(8, 1, solver)
        print("between")
        callbacks.submit(move.__exit__, None, None, None).result()
    print("after")
    assert (capsys.readouterr().out, sys.stdout.write) == ("between\nafter\n", before)
