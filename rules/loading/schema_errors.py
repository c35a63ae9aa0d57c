"""What pydantic, the YAML parser, the web server and the system say, as messages."""

from collections.abc import Mapping
from typing import Any

from ..language import Message, Phrase

# These have no code and no values: `Message(text)` finds them whole. They are here to be extracted.
VERBATIM = (
    Phrase("Not Found"),
    Phrase("Method Not Allowed"),
    Phrase("Permission denied"),
    Phrase("No such file or directory"),
    Phrase("No space left on device"),
    Phrase("Is a directory"),
    Phrase("Not a directory"),
    Phrase("Broken pipe"),
    Phrase("found unexpected end of stream"),
    Phrase("mapping values are not allowed in this context"),
    Phrase("mapping values are not allowed here"),
    Phrase("could not find expected ':'"),
    Phrase("did not find expected key"),
    Phrase("did not find expected node content"),
    Phrase("did not find expected ',' or ']'"),
    Phrase("did not find expected ',' or '}'"),
    Phrase("did not find expected '-' indicator"),
    Phrase("did not find expected <document start>"),
    Phrase("found character that cannot start any token"),
    Phrase("while parsing a block mapping"),
    Phrase("while parsing a flow mapping"),
    Phrase("while parsing a block collection"),
    Phrase("while parsing a flow sequence"),
    Phrase("while scanning a quoted scalar"),
    Phrase("while scanning a simple key"),
)
_BY_TYPE = {
    "missing": Phrase("Field required"),
    "extra_forbidden": Phrase("Extra inputs are not permitted"),
    "greater_than_equal": Phrase("Input should be greater than or equal to {ge}"),
    "greater_than": Phrase("Input should be greater than {gt}"),
    "less_than_equal": Phrase("Input should be less than or equal to {le}"),
    "less_than": Phrase("Input should be less than {lt}"),
    "int_type": Phrase("Input should be a valid integer"),
    "int_parsing": Phrase("Input should be a valid integer, unable to parse string as an integer"),
    "int_from_float": Phrase(
        "Input should be a valid integer, got a number with a fractional part"
    ),
    "float_type": Phrase("Input should be a valid number"),
    "float_parsing": Phrase("Input should be a valid number, unable to parse string as a number"),
    "finite_number": Phrase("Input should be a finite number"),
    "bool_type": Phrase("Input should be a valid boolean"),
    "bool_parsing": Phrase("Input should be a valid boolean, unable to interpret input"),
    "string_type": Phrase("Input should be a valid string"),
    "list_type": Phrase("Input should be a valid list"),
    "tuple_type": Phrase("Input should be a valid tuple"),
    "dict_type": Phrase("Input should be a valid dictionary"),
    "model_attributes_type": Phrase(
        "Input should be a valid dictionary or object to extract fields from"
    ),
    "literal_error": Phrase("Input should be {expected}"),
    "json_invalid": Phrase("JSON decode error"),
    "string_too_long": Phrase("String should have at most {max_length} characters"),
    "string_too_short": Phrase("String should have at least {min_length} characters"),
    "string_pattern_mismatch": Phrase("String should match pattern '{pattern}'"),
    "too_long": Phrase("There should be at most {max_length} items"),
    "too_short": Phrase("There should be at least {min_length} items"),
    "union_tag_invalid": Phrase("{discriminator} should be one of {expected_tags}"),
    "union_tag_not_found": Phrase("{discriminator} is required"),
    "value_error": Phrase("Value error, {error}"),
}


def schema_error(problem: Mapping[str, Any]) -> str:
    """One of a `ValidationError`'s `errors()`. Its English stays pydantic's own."""
    if problem["type"] not in _BY_TYPE:
        return str(problem["msg"])
    values = dict(problem.get("ctx", {}))
    if "expected" in values:
        first, _, last = values["expected"].rpartition(" or ")
        values["expected"] = Message("{first} or {last}", first=first, last=last) if first else last
    return Message.saying(problem["msg"], _BY_TYPE[problem["type"]], values)
