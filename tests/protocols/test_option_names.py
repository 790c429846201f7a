import os

import pytest

import normwer


@pytest.mark.parametrize(
    ("keywords", "keyword", "arguments", "flag"),
    [
        ({"data": "elsewhere"}, "data=...", ["--data", "elsewhere"], "--data"),
        ({"systems": {"new": "a.txt"}}, "sets=...", ["--system", "new=a.txt"], "--only"),
    ],
)
def test_advice_names_a_keyword_in_python_and_a_flag_in_a_command(
    project, cli, keywords, keyword, arguments, flag
):
    with pytest.raises(normwer.NormwerError) as raised:
        normwer.run_protocol("p.yaml", **keywords)
    assert str(raised.value).endswith(f"with {keyword}")
    assert cli("run", "p.yaml", *arguments).stderr.endswith(f"with {flag}\n")


def test_verify_names_flags_too(project, cli):
    normwer.run_protocol("p.yaml")
    os.remove("talks/good.txt")
    assert "with data=..." in repr(normwer.verify_protocol("p.yaml"))
    assert "with --data" in cli("verify", "p.yaml").stdout


def test_advice_on_reading_names_a_key_that_mends_the_fault(project, cli):
    project.add("    read: {extra: error}")
    project.transcript("talks/good.txt", 11, 0)
    with pytest.raises(normwer.InputError, match=r'use read: {extra: "ignore"} or'):
        normwer.run_protocol("p.yaml")
    advice = cli("run", "p.yaml").stderr.rpartition(" or ")[2].strip()
    project.change("p.yaml", "read: {extra: error}", advice)
    assert cli("run", "p.yaml").exit_code == 0
