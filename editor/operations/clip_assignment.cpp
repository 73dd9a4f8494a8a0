#include "operations/clip_assignment.h"

#include "core/language.h"
#include "operations/authoring.h"
#include "operations/character_choice.h"
#include "operations/crowd_traits.h"
#include "operations/presets.h"
#include "retarget/beat.h"
#include "retarget/clip_meter.h"
#include "schema/lookup.h"
#include "world/clips.h"
#include "world/entities.h"
#include "world/inheritance.h"
#include "world/operations.h"

namespace populace {
namespace {

PropertyPath routinePath() {
    return {keyOf<&Traits::routine, Agent>(), keyOf<&Routine::clip>()};
}

bool takesAClip(const Property& property) {
    return std::ranges::count(property.refersTo, infoOf(Kind::Clip).key) > 0;
}

bool hasValue(const EditTarget& editTarget, const PropertyPath& path) {
    return editTarget.own(path) != nullptr || editTarget.inherited(path) != nullptr;
}

std::optional<ClipSlot> roleSlotOf(const EditTarget& editTarget, const Catalogue& catalogue) {
    const Property& role = rowOf<&Traits::role, Agent>();
    const Value* played = editTarget.effective(role, {role.key});
    const Schema* members =
        played != nullptr ? catalogue.membersOf(role, std::get<Record>(*played)) : nullptr;
    const auto clip =
        members != nullptr ? std::ranges::find_if(*members, takesAClip) : Schema::const_iterator();
    return members != nullptr && clip != members->end()
               ? std::optional(ClipSlot{say("Its role's performance"), {role.key, clip->key}})
               : std::nullopt;
}

/// The slot of the clip that it performs, if it performs.
std::optional<ClipSlot> performanceSlotOf(const EditTarget& editTarget,
                                          const Catalogue& catalogue) {
    const Value* does = editTarget.effective(rowOf<&Routine::kind>(),
                                             {routinePath().front(), keyOf<&Routine::kind>()});
    return *does == Value(choiceKey<&Routine::kind>(RoutineKind::Perform))
               ? ClipSlot{{}, routinePath()}
               : roleSlotOf(editTarget, catalogue);
}

/// The share of a take in which one partner holds the other's hand.
double shareHandInHand(const Ensemble& ensemble) {
    const Clip& leader = ensemble.clips.front();
    std::size_t held = 0;
    for (std::size_t frame = 0; frame < leader.frames(); ++frame) {
        const double time = static_cast<double>(frame) * leader.frameTime;
        held += std::ranges::any_of(ensemble.contacts,
                                    [&](const HandContact& contact) {
                                        return contact.other &&
                                               contact.other->member != contact.hand.member &&
                                               time >= contact.from && time <= contact.to;
                                    })
                    ? 1
                    : 0;
    }
    return static_cast<double>(held) / static_cast<double>(leader.frames());
}

} // namespace

std::vector<ClipSlot> clipSlotsOf(const EditTarget& editTarget, const Catalogue& catalogue) {
    std::vector<ClipSlot> parts{roleSlotOf(editTarget, catalogue)
                                    .value_or(ClipSlot{say("Its performance"), routinePath()})};
    for (const Property& slot : Animation::schema()) {
        if (takesAClip(slot)) {
            parts.push_back({slot.label, {keyOf<&Traits::animation, Agent>(), slot.key}});
        }
    }
    return parts;
}

Transaction assignClip(const World& world, EditTarget editTarget, const ClipSlot& part,
                       const std::string& clip) {
    if (part.path == routinePath()) {
        editTarget.set({part.path.front(), keyOf<&Routine::kind>()},
                       choiceKey<&Routine::kind>(RoutineKind::Perform));
    }
    if (const Property& takes = rowOf<&Animation::locomotion>();
        part.path.back() == PathSegment(takes.key)) {
        const Value* present = editTarget.effective(takes, part.path);
        List all = present != nullptr ? std::get<List>(*present) : List();
        std::erase(all, Value(clip));
        all.emplace_back(clip);
        editTarget.set(part.path, all);
    } else {
        editTarget.set(part.path, clip);
    }
    return transactionFor(world, {&editTarget, 1},
                          say("Assign {} to {}", clip, idOf(world, editTarget.selection())));
}

std::vector<PartnerClip> partnerClipsOf(const Project& project, const std::string& clip) {
    // Short takes are often of one length by chance, and their hands then meet by chance too.
    constexpr double shortestDuet = 5;
    std::vector<PartnerClip> partners;
    const std::optional<ClipSource> own = clipSourceOf(project, clip);
    for (const auto& [id, asset] : own ? project.assets : Assets()) {
        const auto lengthOf = [](const Asset& one) { return one.clips.front().seconds(); };
        const std::optional<ClipSource> other =
            id != clip ? clipSourceOf(project, id) : std::nullopt;
        if (!other || lengthOf(*asset) < shortestDuet ||
            (asset->clips.front().frames() != own->asset->clips.front().frames() &&
             std::abs(lengthOf(*asset) - lengthOf(*own->asset)) > 0.05)) {
            continue;
        }
        const auto takes = fittedClipsOf(std::array{*own, *other});
        const auto ensemble = takes ? ensembleOf(*takes) : takes.diagnostics();
        if (const double share = ensemble ? shareHandInHand(*ensemble) : 0; share > 0) {
            partners.push_back({id, share, *ensemble});
        }
    }
    return partners;
}

void addCouple(Document& document, const std::string& leader, const std::string& follower,
               const Vec3& point) {
    const World& world = document.world();
    Transaction adding{.name = say("Add a couple")};
    IdMaker ids(world, unseededRandom());
    const std::string species(performersSpecies);
    const Record inherited = world.find(Kind::Species, species) != nullptr
                                 ? inheritedValues(world, species)
                                 : withTraitsOfCrowd({{{idKey, species}}}, world);
    std::string partner;
    for (const std::string& clip : {leader, follower}) {
        const auto added = static_cast<std::uint32_t>(adding.edits.size());
        Record routine{{{keyOf<&Routine::kind>(), choiceKey<&Routine::kind>(RoutineKind::Perform)},
                        {keyOf<&Routine::clip>(), clip}}};
        if (!partner.empty()) {
            routine.set(keyOf<&Routine::with>(), partner);
        }
        Record agent =
            newRecord(ids.next(Kind::Agent, "dancer"), Kind::Agent, point + Vec3(0, 0, added), 0);
        agent.set(keyOf<&Agent::species>(), species);
        avoidLargeHeads(agent, inherited, document.project());
        agent.set(keyOf<&Traits::routine, Agent>(), routine);
        partner = agent.text(idKey);
        adding.edits.push_back(makeEdit(world.unusedHandle(Kind::Agent, added), std::move(agent)));
    }
    addPresetSpecies(adding, document, performersSpecies);
    addAndSelect(document, adding);
}

Result<double> fitClipToMusic(Document& document, const std::string& clip,
                              const std::string& sound) {
    const Project& project = document.project();
    const Result<FittedClip> fitted = fittedClipOf(clipSourceOf(project, clip).value());
    const auto music = project.assets.find(sound);
    if (!fitted || music == project.assets.end()) {
        return fitted ? Diagnostics{error(say("the music's file is missing"))}
                      : fitted.diagnostics();
    }
    const Result<BeatFit> fit =
        fitToBeat(fitted->fit->clip, fitted->source.entry.cut, music->second->sound);
    if (!fit) {
        return fit.diagnostics();
    }
    // A rounder speed would drift off the beat within minutes.
    const auto rounded = [](double value, double steps) {
        return std::round(value * steps) / steps;
    };
    EditTarget entry = editTargetOf(project.world, selectionOf(project.world, clip).value());
    const PropertyPath cut{keyOf<&ClipEntry::cut>()};
    const PropertyPath show{keyOf<&ClipEntry::show>()};
    entry.set(cut / keyOf<&ClipCut::to>(), rounded(fit->to, 1e3));
    entry.set(cut / keyOf<&ClipCut::speed>(), rounded(fit->speed, 1e5));
    entry.set(show / keyOf<&ClipPerformance::music>(), sound);
    entry.set(show / keyOf<&ClipPerformance::musicOffset>(), rounded(fit->musicOffset, 1e3));
    document.commit(transactionFor(project.world, {&entry, 1}, say("Fit {} to its music", clip)));
    return fit->beatsPerMinute;
}

Selections performersWithoutClips(const World& world, const Catalogue& catalogue) {
    constexpr std::size_t maxAsked = 200;
    Selections agents;
    for (const auto& [handle, record] : world.all(Kind::Agent)) {
        if (agents.size() < maxAsked) {
            agents.push_back({handle});
        }
    }
    Selections performers;
    for (const EditTarget& editTarget : editTargetsOf(world, agents)) {
        if (const auto part = performanceSlotOf(editTarget, catalogue);
            part && !hasValue(editTarget, part->path)) {
            performers.push_back(editTarget.selection());
        }
    }
    return performers;
}

Transaction assignPerformerClips(const World& world, const Catalogue& catalogue,
                                 std::span<const std::string> clips) {
    EditTargets editTargets = clips.empty()
                                  ? EditTargets()
                                  : editTargetsOf(world, performersWithoutClips(world, catalogue));
    for (std::size_t turn = 0; EditTarget & editTarget : editTargets) {
        editTarget.set(performanceSlotOf(editTarget, catalogue).value().path,
                       clips[turn++ % clips.size()]);
    }
    return transactionFor(world, editTargets, say("Assign clips to the performers"));
}

} // namespace populace
