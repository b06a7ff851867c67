import logging

from config.server.logs import DiscreetFormatter


def logged(message):
    return DiscreetFormatter().format(logging.makeLogRecord({"msg": message}))


def test_a_token_is_blanked_even_inside_another_address():
    token = "Zk3_x-9Qw8Lm2Np4Rs6TuV"
    assert logged(f"/join/{token}/ ?next=%2Fjoin%2F{token}").endswith(
        "/join/[hidden]/ ?next=%2Fjoin%2F[hidden]"
    )


def test_the_file_names_of_a_traceback_stay_readable():
    assert "/a_module_with_a_long_name.py" in logged('File "/a_module_with_a_long_name.py"')
