"""AVE XML, read and written one question at a time."""

import io
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import IO, Any, TextIO

from lxml import etree

from ave.corpus.decoding import UNDECODED
from ave.corpus.fields import nothing_to_keep
from ave.corpus.options import ReadOptions
from ave.corpus.records import Pair, Unanswered
from ave.corpus.table import UNSEEN
from ave.corpus.xml_repair import Repairer, question_ends
from ave.errors import Fault, FileError, Place

_BLOCK = 1 << 16
_DECLARED = re.compile(rb"""\s*<\?xml[^>]*encoding\s*=\s*["']?([\w.-]+)""")
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_OF_FIELDS = {"id", "lang", "value", "gold"}
_PARTS = {"q": ("q_str", "a"), "a": ("a_str", "t_str")}


def read_xml(
    stream: io.BufferedReader, name: str, options: ReadOptions
) -> Iterator[Pair | Unanswered]:
    encoding = options.encoding or _declared_encoding(stream.peek(200), name)
    text = io.TextIOWrapper(stream, encoding, errors="surrogateescape")
    repairer = Repairer(name, options.limits.xml_entity_characters)
    parser: Any = etree.XMLPullParser(
        tag=("q", "a"),
        resolve_entities=False,
        no_network=True,
        huge_tree=True,
        remove_comments=True,
    )
    attributes: set[str] = set()
    try:
        parser.feed("<corpus>")  # A root of our own serves files that have none.
        for source, line in _whole_questions(text, name, options):
            parser.feed(repairer.repaired(source, line))
            yield from _finished(parser, name, options, attributes)
        parser.feed("</corpus>")
        parser.close()
    except etree.XMLSyntaxError as error:
        problem = re.sub(r", line \d+, column \d+$", "", error.msg)
        problem = re.sub(
            r".*mismatch: (\S+) line (\d+) and .*", r"<\1> from line \2 is not closed", problem
        )
        hint = "close the tag, or write &lt; for a < that is text"
        fault = Fault(Place(name, error.lineno or 1), f"broken XML: {problem}", hint)
        raise FileError(fault) from error
    yield from _finished(parser, name, options, attributes)
    for key in options.keep:
        if key.lower() not in attributes:
            raise nothing_to_keep(key, sorted(attributes), Place(name))


def _declared_encoding(head: bytes, name: str) -> str:
    """By the declaration where it can be read as ASCII, else by the byte order mark."""
    declared = _DECLARED.match(head)
    if not declared or declared[1].lower().startswith(b"utf"):
        return json.detect_encoding(head)
    encoding = declared[1].decode()
    try:
        "".encode(encoding)  # Also refuses a codec that is not for text.
        return encoding
    except (LookupError, UnicodeError) as error:
        message = f'unknown encoding "{encoding}"'
        raise FileError(Fault(Place(name, 1), message, "correct the declaration")) from error


def _whole_questions(text: IO[str], name: str, options: ReadOptions) -> Iterator[tuple[str, int]]:
    """Stretches of the file that end with a question, each with its first line."""
    pending, line = "", 1
    hint = 'save it as UTF-8, or declare its encoding: <?xml version="1.0" encoding="cp1252"?>'
    message = f"this line is not {getattr(text, 'encoding', '').removesuffix('-sig')} text"
    while True:
        try:
            block = text.read(min(max(_BLOCK, len(pending)), options.limits.record))
        except UnicodeError as error:
            raise FileError(Fault(Place(name, line), message, hint)) from error
        pending += block
        if bad := UNDECODED.search(pending):
            place = Place(name, line + pending.count("\n", 0, bad.start()))
            raise FileError(Fault(place, message, hint))
        ends = [0, *question_ends(pending)]
        for start, end in pairwise([*ends, len(pending)]):
            if end - start > options.limits.record:
                start = end - len(pending[start:end].lstrip())
                raise options.too_long(Place(name, line + pending.count("\n", 0, start)))
        cut = ends[-1] if block else len(pending)
        if cut:
            yield pending[:cut], line
            pending, line = pending[cut:], line + pending.count("\n", 0, cut)
        if not block:
            return


def _finished(
    parser: Any, name: str, options: ReadOptions, attributes: set[str]
) -> Iterator[Pair | Unanswered]:
    """`attributes` gathers the names of those that are met."""
    for _, element in parser.read_events():
        parent = element.getparent()
        if (string := next(element.iterancestors("q_str", "a_str", "t_str"), None)) is not None:
            message = f"this <{string.tag}> is not closed before the next <{element.tag}>"
            raise FileError(Fault(Place(name, string.sourceline), message, "close it"))
        if element.tag == "q":
            yield from _question(element, name, options)
            attributes.update(key for each in element.iter() for key in each.attrib)
            element.clear()
            while element.getprevious() is not None:
                del parent[0]
        elif parent.tag != "q":
            place = Place(name, element.sourceline)
            raise FileError(Fault(place, "this <a> is outside a question", "move it into its <q>"))


def _question(question: Any, name: str, options: ReadOptions) -> Iterator[Pair | Unanswered]:
    wording = _parts(question, "q_str", name)[0].strip()
    question_id, language = question.get("id", "").strip(), question.get("lang", "").strip()
    answers = question.findall("a")
    if not answers:
        yield Unanswered(wording, question_id, language, question.sourceline)
    for answer in answers:
        texts = _parts(answer, "t_str", name)
        text = answer.find("t_str")
        attributes = {**question.attrib, **text.attrib, **answer.attrib}
        keep = sorted(attributes.keys() - _OF_FIELDS) if options.keep_all else options.keep
        # Where `ave` wrote the file, the value is its verdict.
        label = answer.get("gold", answer.get("value", ""))
        yield Pair(
            question=wording,
            answer=_parts(answer, "a_str", name)[0].strip(),
            text="",
            question_id=question_id,
            answer_id=answer.get("id", "").strip(),
            gold=options.gold(label, Place(name, answer.sourceline)),
            language=language,
            document=text.get("doc", ""),
            line=answer.sourceline,
            kept=tuple((key, json.dumps(attributes.get(key.lower()))) for key in keep),
        ).with_text(texts if len(texts) > 1 else texts[0].strip())


def _parts(element: Any, tag: str, name: str) -> list[str]:
    parts = element.findall(tag)
    if not parts or (len(parts) > 1 and tag != "t_str"):
        message = f"this <{element.tag}> has {len(parts) or 'no'} <{tag}>"
        raise FileError(Fault(Place(name, element.sourceline), message, "it needs one"))
    for child in element:
        if child.tag not in _PARTS[element.tag] and child.find("a_str") is not None:
            message = f"an answer stands in <{child.tag}>"
            raise FileError(Fault(Place(name, child.sourceline), message, "put it in <a> in <q>"))
    return ["".join(part.itertext()) for part in parts]


def write_xml(stream: TextIO, questions: Iterable[Sequence[Pair]]) -> None:
    """Each pair's `gold` becomes its value."""
    write_judged_xml(stream, ([(pair, "") for pair in pairs] for pairs in questions))


def write_judged_xml(stream: TextIO, questions: Iterable[Sequence[tuple[Pair, str]]]) -> None:
    """Each pair's verdict becomes its value, and its gold stands beside it."""
    stream.write('<?xml version="1.0" encoding="UTF-8"?>\n<ave>\n')
    for pairs in questions:
        first = pairs[0][0]
        question = xml_element(None, "q", None, id=first.question_id, lang=first.language)
        xml_element(question, "q_str", first.question)
        for pair, verdict in pairs:
            answer = xml_element(question, "a", None, id=pair.answer_id, value=verdict or pair.gold)
            if verdict:
                answer.set("gold", pair.gold)
            xml_element(answer, "a_str", pair.answer)
            for passage in pair.passages or [pair.text]:
                xml_element(answer, "t_str", passage, doc=pair.document)
        stream.write(etree.tostring(question, encoding="unicode", pretty_print=True))
    stream.write("</ave>\n")


def _writable(text: str) -> str:
    return _NOT_XML.sub(lambda found: " " if found[0].isspace() else UNSEEN, text)


def xml_element(parent: Any, tag: str, text: str | None, **attributes: str) -> Any:
    stated = {key: _writable(value) for key, value in attributes.items() if value}
    element = etree.Element(tag, stated)
    element.text = text and _writable(text)
    if parent is not None:
        parent.append(element)
    return element
