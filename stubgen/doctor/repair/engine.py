"""Finds the mildest plan after which the programs run. A plan is proposed only once it has been judged to."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain

from stubgen.doctor.faults import EXECUTABLE_STACK, GLOBAL_SYMBOLS, OWN_FILES, Assessment, Fault, Harm
from stubgen.doctor.inventory.scan import Subject
from stubgen.doctor.library import DRIVER
from stubgen.doctor.repair import bringing
from stubgen.doctor.repair.candidates import Candidates, in_the_way, leads
from stubgen.doctor.repair.commands import for_this_shell
from stubgen.doctor.repair.steps import Plan
from stubgen.doctor.repair.stock import Stock
from stubgen.doctor.verdict.machine import Machine
from stubgen.doctor.verdict.trial import judge
from stubgen.errors import InputError

_MOST_ROUNDS = 24  # Of supplying other libraries, each of which may need more.


@dataclass(frozen=True)
class Means:
    """What a plan may use, besides the files that are there."""

    # It is for the user to carry out. Then it may use installers, and must leave no error.
    is_advice: bool = False
    downloads_for: Harm | None = None  # The least that is worth one. With NONE, a doubt is too.
    keeps_install: bool = False  # The user has chosen it.
    # It is carried out as each package is imported, and so need not suit the others.
    is_per_module: bool = False
    may_rename: bool = False  # A program's own files, where nothing else can come before them.


ADVICE = Means(is_advice=True, downloads_for=Harm.REFUSALS, may_rename=True)


class Engine:
    def __init__(
        self,
        start: Plan,
        outcomes: Mapping[Subject, Assessment],
        means: Means = ADVICE,
        machines: Mapping[Subject, Machine] = {},  # Of the programs that are not of the start's.
    ) -> None:
        can_hook = (means.is_per_module or means.is_advice) and start.machine.library.has_drop_ins
        if not start.base.platform.path_serves_modules:
            start = replace(start, reaches_inside=can_hook)
        self.start = self.plan = start
        self.outcomes, self._means, self._machines = outcomes, means, machines
        self.stock = cache(lambda machine: Stock(machine, start.world))
        self.cured: dict[Subject, Assessment] = {}  # As the plan leaves them.
        self._kept = dict(outcomes)
        self.apart: list[Subject] = []  # Those cured by steps that would change what another program loads.

    def machine_of(self, subject: Subject) -> Machine:
        return self._machines.get(subject, self.start.machine)

    def cure(self, subjects: Iterable[Subject], gives_up: bool = False) -> None:
        """One plan for all. The highest major goes first, since its install can serve the lower ones too."""
        hopeless = set()
        for subject in sorted(subjects, key=lambda subject: -(self.outcomes[subject].major or 0)):
            outcome = self.outcomes[subject]
            faults = (each.missing or each.message for each in outcome.faults)
            kind = subject.package, outcome.needs, outcome.functions, *faults
            plan = None if kind in hopeless else self.plan_for(subject)
            left = judge(plan.machine, subject, plan.world) if plan else outcome
            if self._means.is_per_module and subject.modules and left.errors and kind not in hopeless:
                own = self._for_its_modules(subject)
                if own and judge(own.machine, subject, own.world).rank < left.rank:
                    plan = own
                    self.apart.append(subject)
            if plan:
                self.plan = plan
                self.cured[subject] = self._kept[subject] = judge(plan.machine, subject, plan.world)
            else:
                hopeless.add(kind)
            if gives_up and (not plan or self.cured[subject].errors):
                break

    def _for_its_modules(self, subject: Subject) -> Plan | None:
        """Heeds only the programs that are imported with it, and those that the plan has cured."""
        everyone = self._kept
        self._kept = {
            each: was
            for each, was in everyone.items()
            if each.modules & subject.modules or each in self.cured
        }
        try:
            return self.plan_for(subject) if len(self._kept) < len(everyone) else None
        finally:
            self._kept = everyone

    def plan_for(self, subject: Subject, earlier: Subject | None = None) -> Plan | None:
        """Goes on from the plan so far. `earlier` has been used in the same process."""
        machine = self.machine_of(subject)
        # The plan so far is known to be safe, which saves judging every program again for each.
        is_same = machine is self.plan.machine and not self.apart
        start, before = self.plan if is_same else replace(self.plan, machine=machine), self.outcomes[subject]
        if any(DRIVER in fault.wants for fault in before.faults):
            start = start.without_stub_driver(needs_another=not self._means.is_advice)
        best: list[tuple[Assessment, Plan | None]] = [
            (judge(machine, subject, self.start.world, earlier) if earlier else before, None)
        ]
        hiding = in_the_way(before, machine.library) if self._means.may_rename else []
        starts = chain([start], map(start.without_files, hiding)) if machine.library.is_native else iter(())
        for candidate in (
            each for one in starts for each in self._candidates(one, subject, lambda: best[-1][0])
        ):
            plan, outcome = self._with_the_rest(candidate, subject, earlier)
            is_enough = not (self._means.is_advice and outcome.verdict == "fails")
            if outcome.rank < best[-1][0].rank and is_enough and self.is_safe(plan, subject):
                best.append((outcome, plan))
            if best[-1][0].verdict == "runs":
                break
        return best[-1][1]

    def _candidates(self, start: Plan, subject: Subject, best: Callable[[], Assessment]) -> Iterator[Plan]:
        """The dearer ones only while the best so far leaves enough to be worth them."""
        yield start
        if not self.outcomes[subject].uses_library:
            return
        ways, stock = Candidates(start, subject, self.outcomes), self.stock(start.machine)
        if self._means.keeps_install:
            yield from ways.for_a_pin()
            return
        copies, is_advice = stock.near(subject.path), self._means.is_advice
        yield from chain(ways.without_rivals(), ways.real_files(copies))
        yield from ways.reinstalls(copies) if is_advice else ()
        with suppress(*([InputError] if is_advice else [])):  # The drop-ins may need a compiler.
            yield from ways.drop_ins(copies)
        if is_advice and self._lacks(best(), Harm.REFUSALS):
            yield from chain(
                ways.installs(), ways.reinstalls(copies, or_later=True), ways.installs(or_later=True)
            )
        least = self._worth_a_download(subject)
        if self._lacks(best(), Harm.REFUSALS if least is None else min(least, Harm.REFUSALS)):
            yield from chain(ways.real_files(stock.fetched), ways.drop_ins(stock.fetched))
        if least is not None and self._lacks(best(), least):
            yield from ways.downloads()
        yield from ways.pins(copies) if is_advice else ways.bare_drop_in()

    def _worth_a_download(self, subject: Subject) -> Harm | None:
        least, framework = self._means.downloads_for, subject.framework
        if least is None or not framework or self._means.is_advice or least == Harm.NONE:
            return least
        # A framework does without the GPU for as long as it can be imported.
        return None if framework.facts.is_optional else Harm.NO_START if least > Harm.NO_GPU else least

    def _lacks(self, outcome: Assessment, least: Harm) -> bool:
        is_absent = any(fault.is_absent for fault in outcome.faults)
        return outcome.harm >= max(least, Harm.REFUSALS) or (
            is_absent and (self._means.is_advice or not least)
        )

    def is_safe(self, plan: Plan, mended: Subject | None = None) -> bool:
        """No program is worse off than the plan so far leaves it."""
        return plan is self.plan or not any(
            self._harms(plan, subject, was, subject is mended, subject in self.cured)
            for subject, was in self._kept.items()
        )

    def _harms(self, plan: Plan, subject: Subject, was: Assessment, is_mended: bool, is_cured: bool) -> bool:
        # Without a GPU, one that lacks only what a GPU needs has worked as well as it could.
        has_worked = was.verdict != "fails" or (was.harm <= Harm.NO_GPU and not plan.machine.driver.gpus)
        if not has_worked and (is_mended or was.harm == Harm.NO_START):
            return False
        now = judge(self.machine_of(subject), subject, plan.world)
        # It keeps each of its files, unless the user is to choose one install for all.
        # An installer may put another release in the same folder.
        places = os.path.dirname if plan.installing_command else str
        if (
            has_worked
            and not (is_cured or plan.last)
            and {*map(places, self._files_in_use(subject, was))} - {*map(places, now.files)}
        ):
            return True
        if is_mended or (plan.installing_command and not (has_worked or is_cured)):
            return False  # An installer may take from a program that fails what a later step gives back.
        return now.harm > was.harm or (was.verdict == "runs" and now.verdict != "runs")

    def _files_in_use(self, subject: Subject, was: Assessment) -> set[str]:
        """Not the neighbours that only a broken framework brings, which is imported before it."""
        library, real = self.start.machine.library, self.start.base.disk.real
        broken = (
            outcome
            for each, outcome in (self.outcomes.items() if subject.after else ())
            if each.framework in subject.after and outcome.harm > Harm.NO_GPU
        )
        theirs = {path for each in broken for path in each.files if library.neighbour(path)}
        own = map(real, filter(None, [*was.loads, *was.neighbours.values()]))
        return was.files - theirs.difference(own)

    def _with_the_rest(
        self, plan: Plan, subject: Subject, earlier: Subject | None
    ) -> tuple[Plan, Assessment]:
        """Supplies what else it wants, one library at a time."""
        outcome, tried = judge(plan.machine, subject, plan.world, earlier), set[tuple[str, ...]]()
        for _ in range(_MOST_ROUNDS):
            wanting = (each for each in outcome.faults if each.wants and each.wants not in tried)
            fault = next((each for each in wanting if self._is_to_supply(plan, each)), None)
            if not fault:
                break
            tried.add(fault.wants)
            for supplied in self._supplies(plan, subject, outcome, fault):
                after = judge(plan.machine, subject, supplied.world, earlier)
                is_met = not any(each.wants == fault.wants for each in after.faults)
                if is_met and self.is_safe(supplied, subject):
                    plan, outcome = supplied, after
                    break
        return plan, outcome

    def _is_to_supply(self, plan: Plan, fault: Fault) -> bool:
        """A whole install answers to the library's own names, unlike a front that a wheel has renamed."""
        naming, name = plan.machine.library.naming, fault.wants[0]
        parsed = naming.parse(name)
        is_plain = parsed and naming.has_parts and not parsed.is_renamed
        return not is_plain and name not in (DRIVER, naming.platform.driver)

    def _supplies(self, plan: Plan, subject: Subject, outcome: Assessment, fault: Fault) -> Iterator[Plan]:
        if fault.wants == (EXECUTABLE_STACK,):
            return iter([plan.with_executable_stack()])
        if fault.wants == (GLOBAL_SYMBOLS,):
            return self._for_bare_imports(plan)
        if fault.wants == (OWN_FILES,):
            lost = subject.framework and subject.framework.displacement
            return iter(bringing.restored(plan, lost) if lost and self._means.is_advice else [])
        least = self._worth_a_download(subject)
        is_worth_it = least is not None and (
            least == Harm.NONE or (fault.weight == "error" and fault.harm >= least)
        )
        may_bring = is_worth_it or (
            self._means.is_advice and fault.weight == "doubt" and outcome.verdict != "fails"
        )
        is_condas = bool(subject.package and subject.package.is_conda)
        return self.supplies(plan, fault.wants, outcome.cuda, outcome.loads, may_bring, is_condas)

    def _for_bare_imports(self, plan: Plan) -> Iterator[Plan]:
        """Only where every program that uses the library imports it so."""
        users = (each for each in self.outcomes.values() if each.uses_library)
        if plan.machine.library.has_drop_ins and not any(each.needs for each in users):
            copies = self.stock(plan.machine).installs[:_MOST_ROUNDS]
            for major, folder in ((each.major, each.folder) for each in copies if each.major):
                yield plan.with_drop_in(major, folder).with_drop_in_preloaded(major, for_every_import=True)

    def supplies(
        self,
        plan: Plan,
        names: Sequence[str],
        cuda: int | None,
        loads: Sequence[str] = (),
        may_bring: bool = True,
        prefers_conda: bool = False,
    ) -> Iterator[Plan]:
        """The ways to get a library under one of these names: at hand, installed, or fetched."""
        library, cuda = plan.machine.library, cuda or plan.machine.library.facts.usual_cuda
        neighbour = library.neighbour(names[0]) if library.is_the_default else None
        # No wheel has the name that is meant for linkers.
        files = {
            name: (neighbour and name.endswith(".so") and library.soname_of(neighbour, cuda)) or name
            for name in names
        }

        def led(plan: Plan, folder: str, name: str) -> Iterator[Plan]:
            return leads(
                plan, os.path.join(folder, files[name]), neighbour, [name] if name != files[name] else []
            )

        planned = [folder for folder, _ in plan.base.changes]
        gone = plan.machine.gone(names[0]) and self._means.is_advice and may_bring
        for name, file in files.items() if not gone else ():
            to_come = (each for each in planned if plan.base.at(os.path.join(each, file)))
            for folder in chain(to_come, self.stock(plan.machine).folders_with(file, cuda, loads)):
                yield from led(plan, folder, name)
        name = next(iter(names))
        installed = (
            bringing.with_other_library(plan, files[name], cuda, prefers_conda)
            if self._means.is_advice
            else []
        )
        for brought, folder in (
            chain(installed, bringing.fetched_other(plan, files[name], cuda)) if may_bring else ()
        ):
            yield brought
            yield from led(brought, folder, name)

    def mildest(self, candidates: Iterable[Plan | None]) -> str | None:
        """For a fault of an install, which no program need meet."""
        if not self.start.machine.library.is_native:
            return None
        for plan in (each for each in candidates if each and not each.arrangement.links):
            harms = (self._harms(plan, subject, was, False, False) for subject, was in self.outcomes.items())
            if (command := for_this_shell(plan)) and not any(harms):
                return command
        return None
