"""The history's text format."""

import difflib
import random
from dataclasses import replace
from pathlib import Path

import pytest

from stubgen import resources
from stubgen.errors import InputError
from stubgen.history import History
from stubgen.history.file import dump_history, history_path, load_history, parse_history
from stubgen.model import Api, Enumerator, Function, Macro
from stubgen.model.release import Release
from stubgen.profile import load_profile

CUDNN = load_profile(resources.DEFAULT_PROFILE)
SOUND = """format 1
release 1.0.0
release 1.1.0
enum 1.0.0.. e_t
enumerator 1.0.0.. A = 1 in e_t [[deprecated]]
function 1.1.0.. int (*f(const char *a[2], ...))(void)
macro 1.0.0 M = -1.5f
record 1.0.0.. struct s { unsigned int a : 3; union { int b; } c; }
skipped 1.0.0.. S: it is a function-like macro
end
"""


@pytest.fixture(scope="module")
def history():
    return load_history(CUDNN)


def test_the_committed_file_is_what_would_be_written(history):
    assert dump_history(history) == history_path(CUDNN).read_text()


def test_it_holds_every_release_up_to_9_29(history):
    assert len([release for release in history.releases if release <= (9, 29, 0)]) == 67
    assert [len(history.at(history.find(text)).functions) for text in ("7.6", "8.9", "9.0")] == [
        231,
        264,
        218,
    ]


def test_a_new_release_touches_only_what_it_changes(history):
    newest = history.at(history.releases[-1])
    added = replace(newest.functions["cudnnGetVersion"], name="cudnnNext")
    grown = history.merge(Api(Release(99, 0, 0), (*newest.declarations, added)))
    lines = difflib.unified_diff(dump_history(history).splitlines(), dump_history(grown).splitlines(), n=0)
    changed = [" ".join(line.split()) for line in list(lines)[2:] if line[0] != "@"]
    assert changed == ["+release 99.0.0", "+function 99.0.0.. size_t cudnnNext(void)"]


def test_random_histories_give_back_each_release_whatever_the_order_of_merging():
    rng = random.Random(1)
    for _ in range(30):
        apis = [
            Api(
                Release(1, n, 0), tuple(Macro(name, rng.randrange(2)) for name in "ABC" if rng.random() < 0.7)
            )
            for n in range(rng.randrange(1, 12))
        ]
        history = History()
        for api in rng.sample(apis, len(apis)):
            history = history.merge(api)
        loaded = parse_history(dump_history(history), Path("h"))
        assert [loaded.at(release) for release in loaded.releases] == apis


def test_crlf_is_read():
    loaded = parse_history(SOUND.replace("\n", "\r\n"), Path("h"))
    assert loaded.of_kind(Enumerator)["A"][0].declaration == Enumerator("A", "e_t", 1, deprecated=True)
    assert loaded.of_kind(Function)["f"][0].releases == {Release(1, 1, 0)}


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("format 1", "format 2", "reads format 1, not 'format 2'"),
        ("format 1", "", "not a history"),
        ("end\n", "", "cut off"),
        ("release 1.1.0", "release 1.0.0", "h:3: .*each once"),
        ("macro 1.0.0", "macro 1.2.0", "h:7: .*not listed"),
        ("macro 1.0.0", "macro 1.1.0..1.0.0", "backwards"),
        ("end", "macro 1.0.0.. M = 2\nend", "h:10: .*twice for 1.0.0"),
        ("end", "<<<<<<< HEAD\nend", "h:10: .*no such kind"),
        ("enum 1.0.0..", "enum 1.1.0..", "A is in e_t, which 1.0.0 lacks"),
        ("(void)", "(void); int main(void)", "h:6: .*expected the end"),
        ("(void)", "(void) /* */", "h:6"),
        ("(*f(", "(*while(", "h:6"),
        ("(*f(", "(*é(", "h:6"),
        ("(*f(", "(" + "*" * 5000 + "f(", "h:6"),
        ("A = 1", "A = 1 + 1", "h:5"),
        ("A = 1", "A = 99999999999999999999", "64 bits"),
        ("-1.5f", "1e+999", "not finite"),
        ("like macro", "like macro */", "h:9"),
        ("like macro", "like macro\\", "h:9"),
    ],
    ids=lambda text: text[:20],
)
def test_damage_is_named(old, new, words):
    with pytest.raises(InputError, match=words):
        parse_history(SOUND.replace(old, new), Path("h"))


def test_random_damage_is_refused_or_stays_plain_text():
    rng, refused = random.Random(4), 0
    for _ in range(2000):
        place = rng.randrange(len(SOUND))
        text = SOUND[:place] + rng.choice("\"'\\/#%$?;(){}[]*,.0a \n\0") + SOUND[place + rng.randrange(3) :]
        try:
            loaded = parse_history(text, Path("h"))
        except InputError:
            refused += 1
        else:
            assert not set(dump_history(loaded).partition("format")[2]) & set("\"'\\/#%$?\0")
    assert refused > 1500
