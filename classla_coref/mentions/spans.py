"""How far a phrase reaches: the head's subtree, less its preposition, clauses and appositions set off by commas."""

from classla_coref.mentions.tree import SEPARATORS, Tree

BEFORE_HEAD = frozenset({"amod", "det", "nummod", "nmod", "compound", "flat"})
AFTER_HEAD = BEFORE_HEAD | {"fixed", "goeswith"}
SKIPPED = frozenset({"punct", "aux", "cop", "expl", "advmod", "discourse"})
CLOSERS = {"(": ")", '"': '"', "„": "“", "“": "”", "»": "«", "«": "»"}


class Spans:
    """For each word, its own phrase; and `wide`, which has what belongs to it inside a larger phrase."""

    __slots__ = ("end", "is_cut", "start", "tree", "wide_end", "wide_start")

    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        size = len(tree.words)
        self.start, self.end = list(range(size)), list(range(1, size + 1))
        self.wide_start, self.wide_end = self.start[:], self.end[:]
        self.is_cut = [False] * size  # a clause or an apposition follows, so no larger phrase goes on past it
        for index in reversed(tree.order):
            if tree.children[index] and tree.tags[index] != "VERB":
                self._measure(index)

    def phrase(self, index: int) -> tuple[int, int]:
        return self._with_closing_mark(self.start[index], self.end[index])

    def coordination(self, index: int, last_conjunct: int) -> tuple[int, int]:
        return self._with_closing_mark(self.start[index], max(self.end[index], self.end[last_conjunct]))

    def _measure(self, index: int) -> None:
        tree = self.tree
        start = wide_start = index
        end = wide_end = index + 1
        is_modifier = tree.relation[index] == "amod"
        is_open = True
        for child in tree.children[index]:
            relation = tree.relation[child]
            if child < index:
                if relation in BEFORE_HEAD:
                    start = min(start, self.wide_start[child])
                elif relation == "case" or (is_modifier and relation in ("advmod", "obl")):
                    wide_start = min(wide_start, self.wide_start[child])
            elif relation in SKIPPED or not is_open:
                continue
            elif relation == "conj" and tree.clause[child] != child:
                wide_end = max(wide_end, self.wide_end[child])
                is_open = not self.is_cut[child]
            elif (relation in AFTER_HEAD or (is_modifier and relation == "obl")) and self._follows(
                child, end, wide_end
            ):
                end = wide_end = max(end, self.wide_end[child])
                is_open = not self.is_cut[child]
            else:
                is_open = False
        self.start[index], self.end[index] = start, end
        self.wide_start[index], self.wide_end[index] = min(start, wide_start), wide_end
        self.is_cut[index] = not is_open

    def _follows(self, child: int, end: int, wide_end: int) -> bool:
        """Whether at most a clitic or two, or a name's hyphen, stands between the phrase so far and its dependent."""
        gap = self.tree.forms[end : self.wide_start[child]]
        if gap == ["-"] and self.tree.relation[child] == "flat":
            return True
        return end == wide_end and len(gap) <= 2 and SEPARATORS.isdisjoint(gap)

    def _with_closing_mark(self, start: int, end: int) -> tuple[int, int]:
        """`hotel „Park“` keeps the mark that closes its name."""
        forms = self.tree.forms
        if end - start > 2 and end < len(forms) and self.tree.tags[end] == "PUNCT":
            marks = [form for form in forms[start:end] if form in CLOSERS]
            if len(marks) == 1 and forms[end] in (CLOSERS[marks[0]], "”"):
                return start, end + 1
        return start, end
