"""Test servers in different processes never meet on one port."""

import socket
import subprocess
import sys
from pathlib import Path

from tests.support.ports import BLOCK, free_port

TAKE = f"from tests.support.ports import free_port; print(*(free_port() for _ in range({BLOCK})))"


def test_no_port_is_given_twice_even_to_another_process():
    ours = [free_port() for _ in range(BLOCK)]
    printed = subprocess.check_output([sys.executable, "-c", TAKE], cwd=Path(__file__).parents[1])
    assert len({*ours, *map(int, printed.split())}) == 2 * BLOCK


def test_ports_are_below_those_that_linux_gives_to_any_socket():
    assert free_port() < 32_768


def test_a_port_that_another_program_has_is_passed_over():
    while (port := free_port()) % BLOCK == BLOCK - 1:
        pass
    with socket.create_server(("127.0.0.1", port + 1)):
        assert free_port() != port + 1
