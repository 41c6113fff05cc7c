"""From what was typed, in either language, to the few signs that `answer.lark` knows."""

from __future__ import annotations

import re
import unicodedata

from chalkboard.typed.reading import Unreadable

LETTER = "[a-zа-я]"
NOUN = "(?:ами|ями|ов|ев|ей|ам|ах|ях|ом|ой|ий|[аеиуыяь])?"  # the endings of a Russian noun

_UNITS = """
    one|один|одна|одно|одного|одной two|два|две|двух three|три|трех four|четыре|четырех five|пят[ьи]
    six|шест[ьи] seven|сем[ьи] eight|восемь|восьми nine|девят[ьи] ten|десят[ьи] eleven|одиннадцат[ьи]
    twelve|двенадцат[ьи] thirteen|тринадцат[ьи] fourteen|четырнадцат[ьи] fifteen|пятнадцат[ьи]
    sixteen|шестнадцат[ьи] seventeen|семнадцат[ьи] eighteen|восемнадцат[ьи] nineteen|девятнадцат[ьи]"""
_TENS = """
    twenty|двадцат[ьи] thirty|тридцат[ьи] forty|сорока? fifty|пятьдесят|пятидесяти
    sixty|шестьдесят|шестидесяти seventy|семьдесят|семидесяти eighty|восемьдесят|восьмидесяти
    ninety|девяност[оа]"""
_HUNDREDS = """
    ст[оа] двести|двухсот триста|трехсот четыреста|четырехсот пят[ьи]сот шест[ьи]сот сем[ьи]сот
    восемьсот|восьмисот девят[ьи]сот"""
NUMBERS = {
    0: "zero|nought|none|н[оу]ль",
    **dict(enumerate(_UNITS.split(), 1)),
    **{10 * n: words for n, words in enumerate(_TENS.split(), 2)},
    **{100 * n: words for n, words in enumerate(_HUNDREDS.split(), 1)},
}
SCALES = {
    12: "dozens?|дюжин[аы]?",
    100: "hundreds?|сотн[яи]|сотен",
    1000: r"k|к|thousands?|тыс\.?|тысяч[аи]?",
    10**6: rf"millions?|млн\.?|миллион{NOUN}",
    10**9: rf"bn|billions?|млрд\.?|миллиард{NOUN}",
}
_ORDINALS = """
    half|втор third|трет quarter|четверт fifth|пят sixth|шест seventh|седьм eighth|восьм ninth|девят
    tenth|десят eleventh|одиннадцат twelfth|двенадцат"""
ORDINALS = {
    **dict(enumerate(_ORDINALS.split(), 2)),
    16: "sixteenth|шестнадцат",
    20: "twentieth|двадцат",
    100: "hundredth|сот",
    1000: "thousandth|тысячн",
}
PARTS = {n: "{}s?|{}(?:ая|ых|ые)".format(*words.split("|")) for n, words in ORDINALS.items()}
PARTS[2] += "|halves|половин[аы]"
PARTS[3] += "|трет(?:ь|и|ей|ья|ьих)"
PARTS[4] += "|fourths?|четверт(?:ь|и|ей)"
PLACES = {  # in a row: "the fourth", «с четвёртого»
    n: "{}|{}(?:ый|ой|ий|ого|ьего|ом|ьем)".format(*words.split("|"))
    for n, words in {**ORDINALS, 1: "first|перв", 2: "second|втор", 4: "fourth|четверт"}.items()
}

MILLIMETRES = {"mm": 1, "cm": 10, "m": 1000}
LENGTHS = {
    "cm": f"cms?|centimet(?:re|er)s?|см|сантиметр{NOUN}",
    "mm": f"mm|millimet(?:re|er)s?|мм|миллиметр{NOUN}",
    "m": f"(?<= )m|met(?:re|er)s?|м|метр{NOUN}",  # 2m may be two million
}

# What is counted. None of these changes the number before it, as "dozen" or "less" would.
_THINGS = """
    arrangement attempt bit bluff card case charm choice class colou?r combination deal dice die draw envelope
    experiment game go goe hand hit miss misse move mystery mysterie option order outcome pair people
    permutation player (?:percentage.)?point possibility possibilitie pt pupil result roll room round solution
    square step suspect thing throw trial trie try turn variant way weapon win classe different possible
    number"""
_THINGS_RU = """
    бит брос(?:ок|к) вариант загад(?:ок|к) игр игрок исход карт карточ(?:ек|к) класс клет(?:ок|к) комбинаци
    комнат конверт опыт оч(?:ко|к|\\.?) балл пар парти попадани попыт(?:ок|к) предмет промах раздач расклад
    раунд рук случа(?:й|) способ талисман ученик ход человек шаг шт\\.? штук эксперимент испытани возможност
    подозреваемых различных разных возможных процентн\\w+.пункт"""
THINGS = f"(?:{'|'.join(_THINGS.split())})s?|(?:{'|'.join(_THINGS_RU.split())}){NOUN}"

# The first that fits is taken, so a phrase stands above the words in it. "_" is a word that adds nothing.
PHRASES = {
    r"(?:or|and) (?:more|above|over|higher|greater|up)|(?:и|или) (?:больше|более|выше)": "more",
    r"(?:anything |any chance )?(?:(?:more|greater|higher|bigger) than|above|at least)": ">",
    r"^(?:anything )?over|^from|^от": ">",
    r"не (?:меньше|менее|ниже)(?: чем)?|(?:больше|более|выше)(?:,? чем)?|свыше|начиная с": ">",
    r"(?:of (?:the |all )?)(?:time|them|" + THINGS + ")": "unit",
    r"(?:times?|раза?)(?= (?:out of|in|из) |$)": "unit",
    r"(?:class|square|класса?|клетк[аи])(?= \d)": "_",
    r"(?:in|[вс]о?)(?= (?:class |\d+\S* (?:класс|случа|парти)))": "_",
    r"on average|in (?:all|total)|altogether|в среднем|всего|i think|я думаю|думаю|по-моему": "_",
    r"about|around|roughly|approx(?:imately|\.)?|exactly|maybe|probably|the|it(?!')|that": "_",
    r"^there (?:are|is)|^its|nearly|almost|ish|(?:fits?|wide|across|long|left|learn(?:t|ed))$": "_",
    r"почти|^(?:я |мы )?(?:получ(?:у|им|ится|ается)|будет|выйдет)|^(?:со?|во?|при)(?= )|№": "_",
    r"около|примерно|приблизительно|приближенно|где-то|ровно|наверное?": "_",
    rf"(?:answer|chances?|prob(?:ability)?|^p(?= is)|ответ|вероятность|шанс{NOUN})(?: ?:| - )?": "_",
    r"it's|is|so(?= \d)|equals?|i\.e\.|равн[оаы]|равен|это|то есть|т\. ?е\.": "=",
    r"or|или": "or",
    r"(?:out of|in)(?: every)?|per(?= \d)|из(?: каждых)?": "in",
    r"per ?cent|percentage(?! point)|pct|процент(?:а|ов)?|проц\.?": "per100",
    r"of|от": "of",
    r"plus|плюс": "+",
    r"minus|take away|минус": "-",
    r"(?<=\d)-?х$": "unit",
    r"x|х|times|multiplied by|умножить на": "*",
    r"over|divided by|(?:раз|по)?делить на|деленное на": "÷",
    r"squared|в квадрате": "power2",
    r"cubed|в кубе": "power3",
    r"to the(?: power(?: of)?|(?= \d))|в степени": "raised",
    r"factorial|факториал": "!",
    r"choose|(?<=\d)c(?=\d)": "choose",
    r"с половиной": "and 1⁄2",
    r"с четвертью": "and 1⁄4",
    r"полтор[аы]": "3⁄2",
    r"and|и|цел(?:ая|ых)(?: и)?": "and",
    r"(?<=\d)(?:st|nd|rd|th)|(?<=\d)-?(?:о?го|[ыои]?й|о?м(?= класс))|(?<=\d)(?:rds|ths)": "unit",
    **{words: f"unit:{unit}" for unit, words in LENGTHS.items()},
    THINGS: "unit",
    **{words: f"parts{n}" for n, words in PARTS.items()},
    **{words: f"scale{n}" for n, words in SCALES.items()},
    **{words: f"#{n}" for n, words in NUMBERS.items()},
    r"an?": "a",
}
_MEANINGS = list(PHRASES.values())
_PHRASE = re.compile("|".join(f"({words})(?:(?<!{LETTER})|(?!{LETTER}))" for words in PHRASES) + r"|[^\W\d]+")

SAYINGS = {  # of a chance
    r"(?:50|fifty|пятьдесят) ?(?:[/:-]|на|to| ) ?(?:50|fifty|пятьдесят)|^evens?|пополам|фифти.фифти": "1/2",
    r"^(?:impossible|no chance|невозможно)$": "0%",
    r"^(?:certain|достоверно)$": "100%",
}
SIGNS = str.maketrans(
    {
        **dict.fromkeys("−–—‐‑‒", "-"),
        **dict.fromkeys("×✕✖∗", "*"),
        **dict.fromkeys("⋅∙•", "·"),
        **dict.fromkeys("≈~≃≅", "="),
        **dict.fromkeys("≥⩾", ">"),
        **dict.fromkeys("’ʼ", "'"),
        **dict.fromkeys("\u200b\u200e\u200f\u2060\ufeff\ufe0f"),  # unseen, and pasted along with the text
        **dict.fromkeys("∕\\", "/"),
        "[": "(",
        "]": ")",
        "{": "(",
        "}": ")",
        "ё": "е",
        "∶": ":",
    }
)
RAISED, LOWERED, DOTTED = "[⁰¹²³⁴-⁹]", "[₀-₉]", "[\u0304\u0305\u0307]"


def signs(typed: str, chance: bool, lang: str) -> tuple[str, set[str]]:
    """The text in the grammar's signs, and the units of length that it named."""
    text = _plain(typed)
    if chance:
        for saying, meant in SAYINGS.items():
            text = re.sub(rf"^(\D*?)(?<![\w.,])(?:{saying})\b(?=\D*$)", rf"\g<1>{meant}", text)
    else:
        text = re.sub(r"^from (?=(?:class |square )?\d+$|the )", "", text)
        for n, words in PLACES.items():
            text = re.sub(
                rf"^((?:the|со?|во?) )?(?:{words})(?= (?:class|square|класс|клетк)|$)", str(n), text
            )
    text = _PHRASE.sub(_sign, _notation(text))
    lengths = set(re.findall(r"unit:(\w+)", text))
    text = _numbers(" ".join(re.sub(r"unit:\w+", "unit", text).split()), chance)
    if ":" in text and lang != "ru":  # in Russian schools it divides; elsewhere 1:3 is odds, or one in four
        raise Unreadable("odds" if chance else "form")
    return _operators(text), lengths


def _plain(typed: str) -> str:
    """One spelling for each sign. Unicode's own folding would also turn 3⁴ into 34."""

    def folded(match: re.Match[str]) -> str:
        return unicodedata.normalize("NFKC", match[0])

    if stray := re.search("[#_↑↓]", typed):  # we give these a meaning of our own
        raise Unreadable("word", word=stray[0])
    text = re.sub("[！-～]", folded, unicodedata.normalize("NFC", typed)).lower().translate(SIGNS)
    text = re.sub(r"\d", lambda digit: str(int(digit[0])), text)
    text = re.sub(f"[¼-¾⅐-⅞]|{RAISED}+[/⁄]{LOWERED}+", lambda m: " " + folded(m).replace("/", "⁄"), text)
    text = re.sub(f"⁻?{RAISED}+", lambda m: "↑" + folded(m).replace("−", "-") + "↓", text)
    text = " ".join(re.sub(r"\.{2,}", "…", text).split())
    return re.sub(r"^[\"«“']|[\"»”']$|(?<=[^.]) ?[.?]$", "", text).strip()


def _notation(text: str) -> str:
    """Ways of writing that hold letters or brackets, but no words or sums."""
    text = re.sub(r"(?<=[a-z]{2})-(?=[a-z]{2})", " ", text)  # twenty-five, two-thirds
    text = re.sub(r"^(?:(?:pr?|р)(?: ?\([^()]*\))?|[nxх]) ?(?=[=>])", "", text)  # P(red) =
    text = re.sub(r"(?<=\d) ?\(([а-я]+)\.?\)$", r" \1", text)  # 350 (см), as Russian schools write it
    text = re.sub(r"^0, (?=\d+$)", "0,", text)  # a phone puts a space after a comma
    text = re.sub(r"\bв (\d+)(?:-?й)? степени", r"в степени \1", text)
    text = re.sub(rf"(?<!{LETTER})[cс] ?\( ?(\d+) ?[,;] ?(\d+) ?\)", r"(\1 choose \2)", text)
    text = re.sub(r"(?<=\d)([.,])\((\d+)\)", r"\1\2[\2]", text)  # 0,(3)
    text = re.sub(r"([.,]\d+)\((\d+)\)", r"\1[\2]", text)  # 0,1(6)
    dotted = rf"\d{DOTTED}(?:\d*\d{DOTTED})*"
    text = re.sub(dotted, lambda m: "{0}[{0}]".format(re.sub(DOTTED, "", m[0])), text)
    return re.sub(r"([.,]\d+) ?(%?) ?(?:recurring|repeating|r|в периоде)(?!\w)", r"\1~\2", text)


def _sign(phrase: re.Match[str]) -> str:
    if phrase.lastindex:
        return f" {_MEANINGS[phrase.lastindex - 1]} "
    if phrase[0] == "e" and re.fullmatch(r"\de[-+\d]", phrase.string[phrase.start() - 1 : phrase.end() + 1]):
        return "e"
    raise Unreadable("odds" if phrase[0] in ("to", "odds", "against") else "word", word=phrase[0])


def _numbers(text: str, chance: bool) -> str:
    """Numbers of several words become one, and "a third" or "hundred" gets its 1."""
    text = re.sub(r"\ba (?=parts|scale)", "#1 ", text)
    text = re.sub(r"\ba\b(?= [#\d])", "_", text)
    if not chance and re.search(r"/ ?\d+ scale", text):  # 1/2 million
        raise Unreadable
    alone = "parts|scale" if chance else r"parts2\b|scale"  # of a count, "fourth" is a place in a row
    text = re.sub(rf"(?<![\d)…~\]] )(?={alone})", "#1 ", text)
    return re.sub(r"#\d+(?: (?:#\d+|scale10+(?: and(?= #\d+\b(?! parts)))?))*", _spelt, text)


def _spelt(words: re.Match[str]) -> str:
    """Each number must fit in the noughts of the one before: twenty five, but not five twenty."""
    total, group = 0, None
    for kind, digits in re.findall(r"(#|scale)(\d+)", words[0]):
        n = int(digits)
        if kind == "#":
            if group is not None and (group % 10 ** len(digits) or group == 10 or not n or not group + total):
                raise Unreadable
            group = (group or 0) + n
        elif not group:
            raise Unreadable
        elif n == 100:
            group *= n
        else:
            total, group = total + group * n, 0
    return f"#{total + (group or 0)}"


def _operators(text: str) -> str:
    """What the spacing says: 3 1/2 is a sum, 3(1/2) a product, and 1/2 / 3/4 one fraction over another."""
    for old, new in ((":", "÷"), ("**", "^"), (">=", ">"), ("%", " per100 "), ("‰", " per1000 ")):
        text = text.replace(old, new)
    text = re.sub(r" ?, (?:= )?(?=\d+[./,]|\d+ per)| ?, (?==|or)", " = ", text).replace(
        "= or", "or"
    )  # 3/8, 37.5%
    text = re.sub(r"(?<![\d.,/^↑])(\d+/\d+) (?=power|raised)", r"(\1) ", text)  # 2/3 squared, unlike 2/3²
    text = text.replace("raised", "^").replace("↓(", "↓*(")
    text = re.sub(r"\) ?\(|(?<![\d/.,⁄])(\d+)\(", lambda m: f"{m[1] or ')'}*(", text)
    text = re.sub(r"(?<![\d.,/⁄^↑#a-z])(\d+) (?:and )?(\d{1,2})[/⁄](\d+)", r"\1 and \2⁄\3", text)
    if re.search(r"\S/\S", text):
        text = text.replace(" / ", " ÷ ")
    return text.replace("↑", " power").replace("↓", " ")
