"""Writes runs of number words and numerals as digits."""

from decimal import Decimal

from normwer.normalizers.steps.digits.vocabulary import Word, WordRole

# Converting digits to an integer takes quadratic time. OpenAI's normalizer stops here too, as Python does.
_MAX_AMOUNT_DIGITS = 4_300


class Figure:
    """An amount, to which "five" adds after "twenty", until it becomes a row of digits such as a year."""

    def __init__(self) -> None:
        self.amount: int | None = None
        # In pieces, since a string would be copied for each digit of an endless row.
        self.row: list[str] = []

    def __bool__(self) -> bool:
        return self.amount is not None or bool(self.row)

    def __str__(self) -> str:
        # By way of Decimal, which has no limit on its digits.
        return "".join(self.row) if self.amount is None else str(Decimal(self.amount))

    def ends_in_point(self) -> bool:
        return bool(self.row) and self.row[-1].endswith(".")

    def append(self, digits: str) -> None:
        if self.amount is not None:
            self.amount, self.row = None, [str(self)]
        self.row.append(digits)

    def add(self, value: int) -> None:
        """Put a value below 100 in the amount's empty places or, if they are taken, behind it."""
        if not self:
            self.amount = value
        elif self.amount is not None and self.amount % (10 if value < 10 else 100) == 0:
            self.amount += value
        else:
            self.append(str(value))

    def fill_last_place(self, digit: int) -> None:
        if self.amount is None:
            self.row[-1] = self.row[-1][:-1] + str(digit)
        else:
            self.amount += digit

    def scale(self, factor: int) -> bool:
        """Multiply by a power of ten, unless that leaves a fraction."""
        if not self:
            self.amount = factor
        elif self.amount is not None:
            # The thousands have had their own scale word: "two million three thousand".
            self.amount += self.amount % 1000 * (factor - 1)
        elif (product := whole_number(str(self), factor)) is not None:
            self.amount, self.row = product, []
        else:
            return False
        return True


def whole_number(digits: str, factor: int = 1) -> int | None:
    """The product, where the digits are a decimal number and the product is whole."""
    whole, _, fraction = digits.partition(".")
    if max(len(whole), len(fraction)) > _MAX_AMOUNT_DIGITS or not (whole + fraction).isdecimal():
        return None
    product, rest = divmod(int(Decimal(whole + fraction)) * factor, int(10 ** len(fraction)))
    return None if rest else product


_EDGE = Word("", "part")
_BELOW_HUNDRED: tuple[WordRole, ...] = ("zero", "small", "tens")
_NUMBERS = (*_BELOW_HUNDRED, "scale", "numeral")


class Writer:
    def __init__(self, words: dict[str, Word], faults: bool) -> None:
        self._words, self._faults = words, faults
        self._written: list[str] = []
        self._figure = Figure()
        self._front = ""

    def write(self, run: list[Word]) -> str:
        taken = False
        for before, word, after in zip([_EDGE, *run], run, [*run[1:], _EDGE], strict=False):
            if taken:
                taken = False
            elif self._take_pair(word, after):
                taken = True
            elif word.role == "numeral":
                self._take_numeral(word, after)
            elif word.role in _NUMBERS:
                self._take_number(before, word)
            elif not self._take_other(before, word, after):
                self._close()
                self._put(word.text)
        self._close()
        return " ".join(self._written)

    def _put(self, text: str) -> None:
        self._written.append(self._front + text)
        self._figure, self._front = Figure(), ""

    def _close(self, ending: str = "") -> None:
        if self._figure:
            self._put(f"{self._figure}{ending}")

    def _append(self, digits: str) -> None:
        if self._faults and self._figure.amount == 0:
            self._figure = Figure()
        self._figure.append(digits)

    def _take_pair(self, word: Word, after: Word) -> bool:
        if word.role == "repeat" and after.is_plain("zero", "small"):
            self._append(str(after.value) * word.value)
        elif self._figure and (phrase := self._words.get(f"{word.text} {after.text}")):
            self._close(phrase.mark)
        else:
            return False
        return True

    def _take_numeral(self, word: Word, after: Word) -> None:
        if self._figure.ends_in_point():
            self._figure.append(word.text)
            return
        self._close()
        self._front += word.mark
        digits = word.text.removeprefix(word.mark)
        amount = whole_number(digits)
        if amount is not None and (self._faults or (str(amount) == digits and after.role != "scale")):
            self._figure.amount = amount
        else:
            self._figure.append(digits)

    def _take_number(self, before: Word, word: Word) -> None:
        if word.role == "zero":
            self._append("0")
        elif word.role == "scale":
            self._scale(word.value)
        elif word.value < 10 and before.is_plain("tens"):
            self._figure.fill_last_place(word.value)
        elif word.role == "small" and before.is_plain("small") and self._figure:
            self._append(str(word.value))
        else:
            self._figure.add(word.value)
        if word.mark:
            self._close(word.mark)

    def _scale(self, factor: int) -> None:
        if not self._faults and (amount := self._figure.amount) and amount < factor:
            self._figure.amount = amount * factor  # All of it: "two thousand million".
        elif not self._figure.scale(factor):
            self._close()
            self._figure.scale(factor)

    def _take_other(self, before: Word, word: Word, after: Word) -> bool:
        """Whether the word belongs to a number, rather than being an ordinary word here."""
        if self._faults:
            leads_on = after is not _EDGE and not (after.role == "numeral" and after.mark)
        else:
            leads_on = after.role in _NUMBERS
        if word.role == "sign" and leads_on:
            self._close()
            self._front = word.mark
        elif word.role == "currency" and self._figure:
            self._front = word.mark if self._faults else self._front.removesuffix(word.mark) + word.mark
            self._close()
        elif word.role == "suffix" and self._figure:
            self._close(word.mark)
        elif word.role == "point" and after.is_plain(*_BELOW_HUNDRED, "numeral"):
            self._append(".")
        elif word.role == "point":
            return self._faults and leads_on
        else:
            return word.role == "joiner" and leads_on and before.is_plain("scale")
        return True
