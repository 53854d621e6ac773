"""The verdict on one program: start it on paper, and see whether each function that it imports answers."""

import os
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from stubgen.doctor.faults import (
    EXECUTABLE_STACK,
    GLOBAL_SYMBOLS,
    OWN_FILES,
    Assessment,
    Fault,
    Harm,
    but_the_driver,
    fault_of,
    on_gpu,
    softened,
)
from stubgen.doctor.inventory.copies import Copy, Planned
from stubgen.doctor.inventory.scan import Subject
from stubgen.doctor.inventory.uses import Use
from stubgen.doctor.verdict.machine import EVERY_MODULE, Machine
from stubgen.doctor.verdict.neighbours import Neighbours, explained
from stubgen.doctor.verdict.parts import Parts
from stubgen.doctor.verdict.shim import ShimSearch
from stubgen.platforms import LINUX
from stubgen.system import STACK_SETTING, Damaged, Failure, Image, Loaded, Process, World, new_process
from stubgen.wording import some_of


def judge(machine: Machine, subject: Subject, world: World, earlier: Subject | None = None) -> Assessment:
    """`earlier` has been imported and used in the same process."""
    outcomes = []
    for root in subject.roots:
        trial = _Trial(machine, subject, world, root)
        try:
            before = _Trial(machine, earlier, world, earlier.roots[0]).run() if earlier else None
            trial.run(before)
        except Damaged as fault:
            trial.outcome.add("doubt", f"it, or a file that it loads, {fault}")
        trial.outcome.faults = list(explained(machine, dict.fromkeys(trial.outcome.faults)))
        outcomes.append(trial.outcome)
    return max(outcomes, key=lambda outcome: outcome.rank)


class _Trial:
    def __init__(self, machine: Machine, subject: Subject, world: World, root: str) -> None:
        self._machine, self._subject, self._world, self._root = machine, subject, world, root
        self._library, self._copies, self._framework = machine.library, machine.copies, subject.framework
        self.outcome = Assessment()

    def run(self, process: Process | None = None) -> Process | None:
        outcome, image = self.outcome, self._world.at(self._root)
        own = self._world.at(self._subject.path)
        own_use = self._machine.uses.of(own) if isinstance(own, Image) else None
        self._note_needs(own_use or Use())
        if not isinstance(image, Image):
            outcome.add("error", f"it {image or 'has gone'}")
            return None
        if reason := self._beyond_us(image):
            outcome.add("doubt", reason)
            return None
        lost = self._framework and self._framework.displacement
        if lost and lost.package.record not in self._world.restored:
            outcome.faults.append(Fault("error", lost.reason, (OWN_FILES,), harm=Harm.NO_GPU))
        if lost and lost.hides_its_needs:
            outcome.add("doubt", "what it needs shows once it is back, so ask again then")
            return None
        loaded, failures = self._start(image, process)
        outcome.faults += map(self._weighed, failures)
        for each in loaded.closure() if loaded else []:
            late = self.process.load_delayed(each, self._library.catalogue.is_listed)
            outcome.faults += map(fault_of, but_the_driver(late, self._library.platform))
        closure = loaded.closure() if loaded else []
        outcome.cuda, outcome.loads = self._cuda_of(closure), [each.path for each in closure]
        outcome.process, self._neighbours = self.process, Neighbours(self._machine, self.process, outcome)
        for each in closure:
            use = self._machine.uses.of(each.image)
            if each is loaded and self._is_opened_by_framework(use):
                self._check_opened(each, self._framework_use(use))
            elif use and (use.links or use.shim or each is loaded or self._framework is None):
                self._check_use(each, use)
        if loaded:
            self._check_neighbours(loaded)
            self._check_stack(closure)
        if loaded and not failures:
            self._check_fit(loaded)
        if self._framework and outcome.gets:
            gpus = len(self._machine.driver.gpus)
            outcome.faults += self._framework.objections(outcome.gets, self._world.variables, gpus)
        if self._subject.loads_libraries_itself:
            self._allow_for_its_own_loading()
        # Where it fails, these would come to light once the rest is mended, so a fix must know of them.
        may_start_gpu = self._is_opened_by_framework(own_use) or self._library.starts_gpu(outcome.functions)
        if (outcome.verdict == "fails" and may_start_gpu) or self._needs_gpu(closure):
            outcome.faults += self._machine.driver_faults(self._world, outcome.cuda)
        return self.process

    def _is_opened_by_framework(self, use: Use | None) -> bool:
        return bool(self._framework and self._framework.facts.opens and not (use and use.links))

    def _needs_gpu(self, closure: list[Loaded]) -> bool:
        """For the sake of the library's neighbours."""
        is_linked = any(self._machine.uses.others(each.image).links for each in closure[:1])
        return is_linked or bool(self._framework and self._framework.facts.needs)

    def _check_neighbours(self, loaded: Loaded) -> None:
        faults, frameworks = self.outcome.faults, self._machine.scan.frameworks
        self._neighbours.note(loaded)
        if self._framework:
            faults += self._neighbours.open_for(self._framework, loaded)
        elif not self._subject.loads_libraries_itself:
            for user in loaded.closure():
                if not any(each.covers(user.path) for each in frameworks):
                    faults += self._neighbours.open_by_strings(user)
        faults += self._neighbours.check()

    def _check_fit(self, loaded: Loaded) -> None:
        """A framework's own symbols take long to read, so only where the records give cause."""
        package = self._subject.package
        misfit = package and next(filter(None, (each.misfit(package) for each in self._subject.after)), None)
        if not misfit:
            return
        scope = [each.image for each in self.process.loaded]
        unversioned = (name for name, version in loaded.image.imports.items() if not version)
        # Python's own may be in a library that is not followed.
        names = (name for name in unversioned if not name.startswith(("Py", "_Py")))
        if lacking := next((name for name in names if not any(each.exports(name) for each in scope)), None):
            self.outcome.add("doubt", f"{misfit}; nothing that it loads has {lacking}")

    def _check_stack(self, closure: list[Loaded]) -> None:
        """A stack is made executable as a process starts. glibc 2.41 no longer does it later."""
        variable, setting = STACK_SETTING
        late = [each for each in closure if each.image.wants_executable_stack]
        is_given = any(each.image.wants_executable_stack for each in self.process.globals)
        if not late or is_given or setting in self._world.variables.get(variable, "").split(":"):
            return
        message = f"{late[-1].path} asks for an executable stack, which glibc 2.41 and later refuse"
        if self._world.system.refuses_executable_stack:
            self.outcome.faults.append(Fault("error", message, (EXECUTABLE_STACK,), harm=Harm.NO_START))
        else:
            self.outcome.add("warning", message)

    def _note_needs(self, use: Use) -> None:
        outcome = self.outcome
        outcome.needs = outcome.needs or next(iter((*use.links, *use.opens, *use.endings)), "")
        name = self._library.naming.parse(outcome.needs)
        outcome.major = (
            outcome.major or (name and name.major) or (self._framework.major if self._framework else None)
        )
        outcome.functions |= use.functions if use.links or use.shim else frozenset()

    def _beyond_us(self, image: Image) -> str | None:
        system = self._world.system
        if not system.loader:
            return "of Linux's loaders only glibc's is known, and this machine has another or none"
        if image.machine != system.machine:
            return "it is built for another kind of processor"
        if image.is_executable and image.interpreter and os.path.realpath(image.interpreter) != system.loader:
            return f"it has a loader of its own, {image.interpreter}, which may look elsewhere"
        if image.is_executable and system.platform is LINUX and os.stat(self._root).st_mode & 0o6000:
            return "it is set-uid or set-gid, so the loader may ignore its run path and the variables"
        return None

    def _start(self, image: Image, process: Process | None) -> tuple[Loaded | None, list[Failure]]:
        subject, world = self._subject, self._world
        host = self._machine.environment.python if subject.in_python else None
        self.process = process or new_process(world, self._root if image.is_executable else host)
        for each in [each for each in self.process.globals if self._copies.is_preload(each.image)]:
            self.process.open(self._copies.front_beside(each))
        frameworks = (folder for each in subject.after for folder in each.facts.folders)
        for module in [] if image.is_executable else sorted({EVERY_MODULE, *subject.modules, *frameworks}):
            for opening in self._machine.fixed.get(module, []):
                if not opening.gives_way(world.variables):
                    self.process.load_first(opening.path, opening.name, opening.is_global)
        if self._framework:
            result = self._framework.load(self.process)
            for other in self._machine.scan.frameworks:
                if other.facts.title in self._framework.then_imports:
                    other.load(self.process)
            return result
        failures = list(self.process.failures) if image.is_executable else []
        for framework in subject.after:
            framework.load(self.process)
        if not image.is_executable:
            self.process.add_folders(subject.added_folders)
            for path in (*subject.loaded_first.get(self._root, []), self._root):
                failures += self.process.open(path, undo=False)[1]
        loaded, more = self.process.open(subject.path, undo=False)
        return loaded, failures + more

    def _weighed(self, failure: Failure) -> Fault:
        """A module may count on its package, or on its host, to have loaded a library that lies elsewhere."""
        library, fault = self._library, replace(fault_of(failure), harm=Harm.NO_START)
        if (
            failure.name == library.platform.driver
            and not failure.path
            and not library.naming.parse(failure.name)
        ):
            return Fault("doubt", f"{fault.message}: it loads only on a machine with NVIDIA's driver")
        is_known = library.naming.parse(failure.name) or failure.name in self._library.catalogue.sonames
        is_module = not self.process.main.image.is_executable or self._subject.in_python
        if is_module and not failure.path and not is_known and not self._framework:
            places = self._machine.scan.by_name.get(failure.name)
            if places or failure.name.startswith(("libpython", "python")):
                return softened([fault], "it may have been loaded by then")[0]
            if self._subject.alternatives and not library.catalogue.is_listed(failure.name):
                message = f"{fault.message}; it is one of several builds that its package tries"
                if self._has_a_build_that_loads:
                    return Fault("warning", message)
                return Fault("doubt", f"{message}, and none of them loads")
        return fault

    @cached_property
    def _has_a_build_that_loads(self) -> bool:
        """As far as other libraries than CUDA's go, which each build's own verdict is about."""
        library, at_hand = self._library, self._machine.scan.by_name

        def is_foreign(name: str) -> bool:
            return not (library.knows(name) or name == library.platform.driver or name in at_hand)

        failures = (self.process.forked().open(path)[1] for path in self._subject.alternatives)
        return any(not any(is_foreign(each.name) for each in its) for its in failures)

    def _cuda_of(self, closure: list[Loaded]) -> int | None:
        names = [
            name
            for each in closure
            if not self._library.naming.parse(each.path)
            for name in each.image.needed
        ]
        if self._framework and closure:
            stems = (name.partition("{")[0] for name in self._framework.facts.also_opens)
            names += [text for stem in stems for text in closure[0].image.strings(stem)]
        told = self._framework.cuda if self._framework else None
        if not told and closure and not any(map(self._library.catalogue.cuda_of_file, names)):
            opened = {
                self._library.catalogue.cuda_of_file(name)
                for name in self._machine.uses.others(closure[0].image).opens
            }
            told = max(opened, key=bool) if len(opened - {None}) == 1 else None
        return told or next(filter(None, map(self._library.catalogue.cuda_of_file, names)), None)

    def _check_use(self, user: Loaded, use: Use) -> None:
        self._note_needs(use)
        self.outcome.uses_library |= not use.is_static
        if use.is_static:
            title = self._library.title
            self.outcome.add("warning", f"{user.path} has {title} linked in statically, and uses no install")
        elif use.shim:
            self.outcome.needs = self.outcome.needs or "the shim"
            self._adopt(
                ShimSearch(self._machine, self.process, user).for_linked_shim(use.shim), use.functions
            )
        elif use.links or not (use.opens or user.image.imports.keys().isdisjoint(use.functions)):
            self._check_linked(user, use)
        else:
            self._check_opened(user, use)

    def _candidates_for(self, user: Loaded, name: str, scope: list[Loaded]) -> Iterator[Loaded]:
        """The files that could answer one import."""
        if not (version := user.image.imports[name]):
            return (each for each in scope if not self._copies.is_preload(each.image))
        if not version.name:
            return filter(None, [user.dependencies.get(version.file)])
        return (each for each in scope if version.name in (each.image.defined_versions or [version.name]))

    def _check_linked(self, user: Loaded, use: Use) -> None:
        prefix = self._library.naming.prefix
        modules = dict.fromkeys([*self.process.globals, *user.scope])
        # A neighbour that is only planned would answer to any name.
        known = (
            each
            for each in modules
            if self._library.naming.parse(each.path) or not isinstance(each.image, Planned)
        )
        scope = [each for each in known if each.image.mentions(prefix)]
        providers: dict[Loaded | None, set[str]] = defaultdict(set)
        for name in use.functions:
            fitting = self._candidates_for(user, name, scope)
            providers[next((each for each in fitting if each.image.exports(name)), None)].add(name)
        fronts = [user.dependencies[name] for name in use.links if name in user.dependencies]
        lacking = providers.pop(None, set())
        for provider in filter(None, providers or fronts[:1]):
            functions = frozenset(providers.get(provider, ()))
            is_named_so = self._library.naming.parse(provider.image.soname or provider.path)
            if is_named_so or provider in fronts or self._copies.is_drop_in(provider.image):
                self._check_provider(user, provider, functions)
            elif not ((its := self._machine.uses.of(provider.image)) and its.shim):
                message = f"{some_of(functions)} will come from {provider.path}, which is no install"
                self.outcome.add("doubt", message)
        if lacking and not use.links:
            message = f"it imports {some_of(lacking)}, and leaves it to others to load {self._library.title}"
            has_others = self._subject.loads_libraries_itself or self._subject.after
            self.outcome.faults.append(Fault("doubt", message, () if has_others else (GLOBAL_SYMBOLS,)))
        elif lacking and len(fronts) == len(use.links):
            history, naming = self._library.history, self._library.naming
            holders = frozenset(history.releases).intersection(*map(naming.holders, lacking))
            where = f"; {history.describe(holders)} would do" if holders else ""
            self.outcome.add("error", f"it imports {some_of(lacking)}, which {fronts[0].path} lacks{where}")

    def _framework_use(self, use: Use | None) -> Use:
        assert self._framework
        names = [name.replace("{major}", str(self._framework.major)) for name in self._framework.facts.opens]
        self.outcome.needs, self.outcome.uses_library = names[0], True
        first = self._library.naming.parse(names[0])
        self.outcome.major = self.outcome.major or (first.major if first else None)
        names = self._framework.tries(self._library.profile.name, names, self._world.variables)
        create = frozenset(filter(None, [self._library.facts.create_function]))
        return Use((), tuple(names), (use.functions if use else frozenset()) | create)

    def _check_opened(self, user: Loaded, use: Use) -> None:
        """Names among a file's strings show what it may ask for, not that it will."""
        outcome, title = self.outcome, self._library.title
        if not use.opens or (self._framework and not outcome.major and self._framework.facts.opens):
            outcome.add("doubt", f"it opens {title} under a name that it works out as it runs")
            return
        is_certain, attempts = bool(self._framework and self._framework.facts.opens), []
        for name in use.opens:
            attempts.append(self.process.open(name, user))
            if is_certain and not attempts[-1][1]:
                break
        opened = list(dict.fromkeys(loaded for loaded, failures in attempts if loaded and not failures))
        if not opened:
            bare = next((each for _, each in attempts if not os.path.dirname(each[0].name)), attempts[0][1])
            failures = next((each for loaded, each in attempts if loaded or each[0].path), bare)
            faults = [fault_of(failure) for failure in failures]
            outcome.faults += (
                map(on_gpu, faults)
                if is_certain
                else softened(faults, "it may do without, or look elsewhere")
            )
        else:
            others = (self.process.open(name, user) for name in use.endings)
            opened = list(
                dict.fromkeys([*opened, *(each for each, failures in others if each and not failures)])
            )
        start = len(outcome.faults)
        for front in opened[: 1 if is_certain else None]:
            functions = frozenset(filter(front.image.exports, use.functions))
            self._check_provider(user, front, functions)
            gets = outcome.gets
            major = self._copies.major_of(front.path, front.image) or (gets.major if gets else outcome.major)
            if gets and gets.release and self._copies.is_drop_in(front.image):
                release = self._library.history.nearest(gets.release)
                functions = frozenset(
                    name for name in functions if release in self._library.naming.holders(name)
                )
            if outcome.major and major != outcome.major and len(opened) == 1 and is_certain:
                outcome.add("error", f"it is built for {title} {outcome.major}, and gets {major}")
            if not is_certain and (lacking := use.functions - functions):
                outcome.add("doubt", f"it may look up {some_of(lacking)}, which {front.path} lacks")
            elif not functions:
                outcome.add("doubt", "which functions it looks up cannot be told")
        if len(opened) > 1 and not is_certain:
            outcome.faults[start:] = softened(outcome.faults[start:], "it may open another")

    def _check_provider(self, user: Loaded, provider: Loaded, functions: frozenset[str]) -> None:
        if self._copies.is_drop_in(provider.image):
            front = self._copies.front_beside(provider)
            major = self._copies.major_of(front, self._world.at(front)) or 0
            search = ShimSearch(
                self._machine, self.process, user, are_wanted=user.image.imports.keys() >= functions
            )
            self._adopt(search.for_drop_in(front, major, functions), functions)
            return
        parts = Parts(self._library, self._copies, self.process, provider)
        faults = parts.check(functions, core_is_first=bool(self._framework and self._framework.facts.insists))
        if parts.drop_in:
            self._check_provider(user, parts.drop_in, functions)
        else:
            self._adopt((parts, faults), functions)

    def _adopt(self, found: tuple[Parts | None, list[Fault]], functions: frozenset[str]) -> None:
        outcome = self.outcome
        parts, faults = found
        outcome.faults += faults
        if not parts:
            return
        copy = replace(parts.copy, release=parts.release, cuda=parts.running.cuda or parts.copy.cuda)
        outcome.gets = outcome.gets or copy
        if not any(fault.weight == "error" and fault.harm > Harm.REFUSALS for fault in faults):
            self._check_gpu_work(parts, copy, functions)
        if parts.process is not self.process:
            # The shim goes past the front.
            self.process.searches += [
                each for each in parts.process.searches if each.found is not parts.front
            ]

    def _check_gpu_work(self, parts: Parts, copy: Copy, functions: frozenset[str]) -> None:
        outcome, library = self.outcome, self._library
        starts_gpu = library.starts_gpu(functions)
        if starts_gpu:
            outcome.faults += parts.check_engines(library.needs_engines(functions))
            for names, opener in parts.companions():
                outcome.faults += self._neighbours.open(names, opener, "error")
            for names, opener in parts.companions_at_hand():
                outcome.faults += self._neighbours.open(names, opener, "warning")
            outcome.faults += self._machine.gpu_faults(self._world, copy, outcome.cuda)
        failure, is_on_gpu = self._machine.probe_failures.get(self._world.disk.real(copy.path), ("", False))
        # The same release, installed again, would meet the same GPU.
        now = self._copies.describe(replace(self._world, changes=()), copy.path) if failure else copy
        is_same = not isinstance(parts.front.image, Planned) or (is_on_gpu and now.release == copy.release)
        if failure and is_same and (starts_gpu or not is_on_gpu) and outcome.verdict != "fails":
            outcome.add("doubt", f"when {copy.path} was tried by itself, {failure}")

    def _allow_for_its_own_loading(self) -> None:
        """Only if there is something else for it to load."""
        outcome, scan = self.outcome, self._machine.scan
        reason = "but its package loads libraries by itself, in a way that is not known"
        missing = [fault.missing for fault in outcome.faults if fault.weight == "error"]
        real = self._world.disk.real
        others = [
            path
            for path in scan.by_name.get(outcome.needs, [])
            if not outcome.gets or real(path) != real(outcome.gets.path)
        ]
        if missing and (others or all(name in scan.by_name for name in missing)):
            outcome.faults = softened(outcome.faults, reason)
        elif others and outcome.gets:
            outcome.add("doubt", f"the system loader gives it {outcome.gets.path}, {reason}")
