"""The steps that bring files, by an installer or into the cache. Each gives the plan with them on paper."""

import os
from dataclasses import replace

from packaging.requirements import Requirement

from stubgen.catalogue import Wheel
from stubgen.doctor.inventory.copies import Copy, Planned
from stubgen.doctor.inventory.rivals import Displacement
from stubgen.doctor.library import Library
from stubgen.doctor.repair.releases import Offer
from stubgen.doctor.repair.steps import Plan
from stubgen.model.release import Release, release_in
from stubgen.sources.wanted import Wanted
from stubgen.system import Entry, World, installers, shell
from stubgen.system.environments import Environment
from stubgen.system.packages import Package, conda_packages_in

_FETCHED = "/(fetched)"  # It exists only on paper.


def _condas_folder(plan: Plan) -> str:
    return os.path.normpath(f"{plan.machine.environment.prefix}/{plan.base.platform.conda_folder}")


def system_install(library: Library, soname: str) -> str | None:
    facts = library.facts
    return installers.system_package(facts.system_packages.get(soname), facts.rpm_packages.get(soname))


def _with_release(plan: Plan, folder: str, release: Release, cuda: int | None, alone: bool = True) -> World:
    """`alone` is for a folder whose earlier files of the library go, whatever their major."""
    library, copies = plan.machine.library, plan.machine.copies
    front = library.naming.soname(release.major)
    if (wheel := library.wheels.get(cuda or 0)) and wheel.soname in library.catalogue.sonames:
        front = wheel.soname
    names = library.parts(release.major), library.facts.engines.get(str(release.major), [])
    parts, engines = ([copies.part_file(part, release.major) for part in each] for each in names)
    known, opened = library.history.nearest(release), {front: parts, **dict.fromkeys(parts[:1], engines)}
    functions = frozenset(library.history.at(known).functions if known else ())
    like = Planned(runpath="$ORIGIN", release=release, cuda=cuda, functions=functions)
    files = {
        name: replace(like, soname=name, part_names=frozenset(opened.get(name, [])))
        for name in (front, *parts, *engines)
    }

    def change(name: str, now: Entry) -> Entry:
        parsed = library.naming.parse(name)
        return files.get(name) or (None if parsed and (alone or parsed.major == release.major) else now)

    return plan.base.with_change(folder, change)


def reinstalled(plan: Plan, copy: Copy) -> Plan | None:
    """By whichever package manager owns it."""
    environment, library = plan.machine.environment, plan.machine.library
    wheels, prefix = plan.machine.copies.wheels_at(copy.folder), copy.folder
    for _ in library.platform.conda_folder.split("/"):
        prefix = os.path.dirname(prefix)
    if wheels:
        again = installers.reinstall(environment, wheels[-1], copy.folder)
        command = again and shell.chain(installers.uninstall(environment, wheels[1:] and wheels), again)
    elif library.conda_package and os.path.isdir(f"{prefix}/conda-meta"):
        # The usual one may hold nothing but requirements.
        named = (each for each in conda_packages_in(prefix) if library.conda_package in each.name)
        owners = [
            each.name
            for each in named
            if any(map(library.naming.parse, filter(library.platform.is_numbered, each.files)))
        ]
        command = installers.conda(prefix, *(owners or [library.conda_package]), again=True)
    else:
        command = installers.system_reinstall(copy.path)
    release = release_in(wheels[-1].version) if wheels else copy.release
    world = _with_release(plan, copy.folder, release, copy.cuda, bool(wheels)) if release else plan.base
    return plan.then(command, world) if command else None


def restored(plan: Plan, lost: Displacement) -> list[Plan]:
    """A rival stays on record if it can, or `uv run` or a package that requires it would bring it back."""
    environment, wheel = plan.machine.environment, lost.package
    name = os.path.relpath(lost.file, environment.prefix).replace(os.sep, "/")
    if owners := [each.name for each in environment.packages if each.is_conda and name in each.files]:
        again: str | None = installers.conda(environment.prefix, *owners, again=True)
    else:
        again = installers.reinstall(environment, wheel, lost.file, without=lost.rivals, as_it_came=True)
    if not (again and lost.can_be_put_back):
        return []
    if room := installers.uninstall(environment, [*lost.must_go]):
        if installers.follows_a_lock(environment):
            return []
        again = shell.chain(again, room, again)  # The first shows that it can be had, before anything goes.
    plan = plan.then(again, replace(plan.base, restored=(*plan.base.restored, wheel.record)))
    if not owners and _lacks_a_requirement(environment, wheel):  # The rival's install has changed them.
        plan = replace(plan, wheels=(*plan.wheels, f"{wheel.key}=={wheel.version}"))
    # Renaming comes last, so that an install that fails changes nothing. Elsewhere the folder is made anew.
    return [
        plan.without_files([*lost.in_the_way]) if wheel.root == environment.own_site and not room else plan
    ]


def _lacks_a_requirement(environment: Environment, wheel: Package) -> bool:
    installed = {each.key: each for each in reversed(environment.packages) if not each.is_conda}
    needed = (item for item, holds in wheel.requirements() if holds and item.name in installed)
    return not all(installed[item.name].meets(item) for item in needed)


def with_wheel(plan: Plan, offer: Offer, replacing: str = "") -> tuple[Plan, str] | None:
    """Gives the folder too."""
    environment, copies = plan.machine.environment, plan.machine.copies
    if not (environment.own_site and installers.takes_wheels(environment)):
        return None
    folder = os.path.normpath(
        os.path.join(environment.own_site, plan.machine.library.wheel_folder(offer.cuda))
    )
    if any(offer.is_met_by(each) and each.root != environment.own_site for each in environment.packages):
        return None  # The installer would be content with that one.
    # It would also overwrite another wheel in the folder, and keep a fitting one.
    present = [*copies.wheels_at(folder), *(copies.wheels_at(replacing) if replacing else [])]
    is_in_the_way = any(each.key != offer.wheel or offer.is_met_by(each) for each in present)
    room = installers.uninstall(environment, present) if is_in_the_way else None
    made = plan.then(room, _with_release(plan, folder, offer.release, offer.cuda))
    own = tuple(plan.machine.library.packages.wheels)
    others = [each for each in plan.wheels if not each.startswith(own)]
    return replace(made, wheels=(offer.requirement, *others)), folder


def with_conda_package(plan: Plan, offer: Offer) -> tuple[Plan, str] | None:
    environment, library = plan.machine.environment, plan.machine.library
    if not (library.conda_package and offer.releases and environment.is_conda) or environment.is_throwaway:
        return None
    first, last, folder = offer.releases[0], offer.release, _condas_folder(plan)
    limited = f"{library.conda_package}>={first},<{last._replace(patch=last.patch + 1)}"
    package = library.wheels[offer.cuda].conda or limited
    command = installers.conda(environment.prefix, package, f"cuda-version={offer.cuda}")
    return plan.then(command, _with_release(plan, folder, last, offer.cuda)), folder


def installing(
    plan: Plan, wanted: frozenset[Release], cuda: int | None, prefers_conda: bool, replacing: str = ""
) -> list[tuple[Plan, str]]:
    wheel, package = plan.offers.wheel(wanted, cuda), plan.offers.unpinned(wanted, cuda)
    found = [wheel and with_wheel(plan, wheel, replacing), package and with_conda_package(plan, package)]
    return [each for each in (found[::-1] if prefers_conda else found) if each]


def fetched(plan: Plan, offer: Offer) -> tuple[Plan, str]:
    """Gives the folder too."""
    folder = f"{_FETCHED}/{offer.release}"
    wanted = Wanted(plan.machine.library.profile.name, offer.cuda, offer.specifier, offer.release)
    base = _with_release(plan, folder, offer.release, offer.cuda)
    return replace(plan, base=base, downloads=(*plan.downloads, (folder, wanted))), folder


def _with_files(plan: Plan, folder: str, soname: str, wheel: Wheel | None) -> World:
    library = plan.machine.library
    family = [each.soname for each in library.catalogue.wheels if wheel and each.wheel == wheel.wheel]
    images = {name: Planned(name) for name in family}
    # NVIDIA's run paths lead from one wheel to the next.
    entry = library.catalogue.libraries.get(library.neighbour(soname) or "")
    linked = [
        each
        for name in (entry.links if entry else [])
        for each in library.catalogue.libraries[name].wheels
        if wheel and each.cuda == wheel.cuda
    ]
    run_path = ":".join(["$ORIGIN", *(f"$ORIGIN/../../../{each.folders[0]}" for each in linked)])
    images[soname] = Planned(soname, tuple(each.soname for each in linked), runpath=run_path)
    return plan.base.with_change(folder, lambda name, now: images.get(name) or now)


def with_other_library(plan: Plan, soname: str, cuda: int, prefers_conda: bool) -> list[tuple[Plan, str]]:
    """By an installer: one of CUDA's, or one of the system's. Each with its folder."""
    library, environment = plan.machine.library, plan.machine.environment
    wheel, neighbour = next(iter(library.wheels_for(soname, cuda)), None), library.neighbour(soname)
    found: list[tuple[Plan | None, str]] = []
    if wheel and environment.own_site and installers.takes_wheels(environment):
        folder = os.path.normpath(os.path.join(environment.own_site, wheel.folders[0]))
        found.append((_with_other_wheel(plan, wheel, os.path.join(folder, soname)), folder))
    if (
        wheel
        and neighbour
        and environment.is_conda
        and (name := wheel.conda or library.catalogue.libraries[neighbour].conda)
    ):
        gone = plan.machine.gone(soname)
        words = [gone[0].name] if gone and gone[0].is_conda else [name, f"cuda-version={wheel.cuda}"]
        command = installers.conda(environment.prefix, *words, again=len(words) == 1)
        found.insert(
            0 if prefers_conda or len(words) == 1 else 1,
            (plan.then(command, plan.base), _condas_folder(plan)),
        )
    if environment.is_conda and (package := library.catalogue.outsiders.get(soname)):
        found.append(
            (plan.then(installers.conda(environment.prefix, package), plan.base), _condas_folder(plan))
        )
    if not found and (system := system_install(library, soname)):
        found += [(plan.then(system, plan.base), each) for each in plan.base.system.default_folders[:1]]
    return [
        (replace(made, base=_with_files(plan, each, soname, wheel)), each) for made, each in found if made
    ]


def _with_other_wheel(plan: Plan, wheel: Wheel, path: str) -> Plan | None:
    """An installer does nothing for a wheel that is on record, whatever has become of its files."""
    environment, requirement = plan.machine.environment, plan.offers.other(wheel)
    recorded: list[Package] = [each for each in environment.recorders(path) if not each.is_conda]
    own = next((each for each in recorded if each.key == wheel.name), None)
    if own and own.meets(Requirement(requirement)):
        if not os.path.exists(path) or own.was_overwritten(path) or len(recorded) > 1:
            again = installers.reinstall(environment, own, os.path.dirname(path))
            return plan.then(again, plan.base) if again else None
        if requirement != wheel.wheel:  # A package has asked for this very one.
            return None
        requirement = f"{wheel.wheel}{',' if wheel.wheel != wheel.name else ''}>{own.version}"
    elif isinstance(plan.base.at(path), Planned):
        return None
    return replace(plan, wheels=tuple(dict.fromkeys([*plan.wheels, requirement])))


def fetched_other(plan: Plan, soname: str, cuda: int) -> list[tuple[Plan, str]]:
    """From its wheel into the cache. A name leads to no other CUDA major than its own."""
    library = plan.machine.library
    wheel, neighbour = next(iter(library.wheels_for(soname, cuda)), None), library.neighbour(soname)
    if not (wheel and neighbour and library.is_the_default):
        return []
    if library.unfitness(plan.machine.driver, soname, Release(0, 0, 0), wheel.cuda):
        return []
    name, folder = library.catalogue.family_of(neighbour)[0], f"{_FETCHED}/{wheel.name}"
    wanted = Wanted(name, wheel.cuda, plan.offers.other(wheel).removeprefix(wheel.name))
    downloads = tuple(dict.fromkeys([*plan.downloads, (folder, wanted)]))
    return [(replace(plan, base=_with_files(plan, folder, soname, wheel), downloads=downloads), folder)]
