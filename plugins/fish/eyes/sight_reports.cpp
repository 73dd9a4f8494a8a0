#include "core/language.h"
#include "retinal_eyes.h"

// What the eyes tell the editor and Why. It is worked out by the same glance that a tick takes.

namespace populace::fish {
namespace {

std::string nameOf(Interest interest) {
    const std::array names{say("predators"), say("prey"), say("food"), say("its own kind"),
                           say("the colours that it follows")};
    return names.at(static_cast<std::size_t>(interest));
}

bool meets(const RaySample& sample, const SightSubject& subject) {
    return sample.id != nullptr && *sample.id == subject.id;
}

std::string describeSearch(const EyesInput& input) {
    std::vector<std::string> sought;
    for (const SearchImage& image : input.images) {
        if (input.attention.includes(image.interest)) {
            sought.push_back(nameOf(image.interest));
        }
    }
    return sought.empty() ? say("It looks for nothing in particular.")
                          : say("It looks for {}.", allOf(sought));
}

std::string describeTarget(const EyesInput& input, const GazeState& gaze,
                           std::span<const ColourPatch> patches) {
    if (gaze.stage == GazeState::Stage::Holding) {
        const Vec3 offset = gaze.target - input.body.centre;
        const Vec2 angles = anglesOf(offset);
        return say("Its eyes hold a target {:.1f} m away, {:.0f}° to the side and {:+.0f}° up.",
                   glm::length(offset), degrees(std::abs(wrapped(angles.x - input.body.heading))),
                   degrees(angles.y));
    }
    if (gaze.stage == GazeState::Stage::Jumping) {
        return say("Its eyes jump to something that they have glimpsed.");
    }
    const auto isBackground = [](const ColourPatch& patch) { return patch.percept.isBackground; };
    return patches.empty() ? say("No receptor has such a colour.")
           : std::ranges::all_of(patches, isBackground)
               ? say("All that has such a colour is too large, and counts as background.")
               : say("It finds such colours, and holds no target.");
}

} // namespace

void RetinalEyes::report(const EyesInput& input, const AnimatMemory& memory,
                         AnimatReport& report) const {
    using Mark = RetinaImage::Mark;
    const Glance seen = glance(input, memory);
    for (const RetinalImage& image : seen.images) {
        RetinaImage& shown = report.retinas.emplace_back(RetinaImage{retina_.edges()});
        std::ranges::transform(image.samples, std::back_inserter(shown.colours),
                               &RaySample::colour);
        shown.marks.resize(shown.colours.size());
        shown.gaze = {wrapped(image.gaze.x - input.body.heading), image.gaze.y};
    }
    for (std::size_t i = 0; i < seen.patches.size(); ++i) {
        const auto& [percept, receptors, width, isWhole] = seen.patches[i];
        const auto sought =
            std::ranges::find(input.images, percept.interest, &SearchImage::interest);
        // The other eye finds the same thing a little way off.
        const bool isTarget =
            seen.tracked && seen.tracked->interest == percept.interest &&
            glm::distance(seen.tracked->position, percept.position) < sought->size;
        for (const std::size_t receptor : receptors) {
            Mark& mark = report.retinas[i < seen.leftPatches ? 0 : 1].marks[receptor];
            mark = std::max(mark, percept.isBackground ? Mark::None
                                  : isTarget           ? Mark::Target
                                                       : Mark::Match);
        }
    }
    report.sight = describeSearch(input);
    const auto isSought = [&](const SearchImage& image) {
        return input.attention.includes(image.interest);
    };
    if (std::ranges::any_of(input.images, isSought)) {
        report.sight += ' ' + describeTarget(input, seen.gaze, seen.patches);
    }
}

/// Why no receptor falls on the subject.
std::string RetinalEyes::explainMiss(const EyesInput& input, const Glance& seen,
                                     const SightSubject& subject) const {
    const Vec3 toward = unitOr(subject.centre - input.head, Vec3(0, 0, 1));
    RaySample first;
    input.rays.cast(input.head, {&toward, 1}, 1, {&first, 1});
    if (!meets(first, subject) && first.distance < glm::distance(subject.centre, input.head)) {
        return say("{} is hidden behind {}.", subject.id,
                   first.id != nullptr ? *first.id : say("the ground"));
    }
    float angle = pi;
    for (const RetinalImage& image : seen.images) {
        const Vec3 axis = directionAt(image.gaze);
        angle = std::min(
            angle, headingOf({glm::length(glm::cross(toward, axis)), glm::dot(toward, axis)}));
    }
    return angle > retina_.halfField()
               ? say("{} is {:.0f}° off the axis of the nearer eye, whose half-field is {:g}°.",
                     subject.id, degrees(angle), settings_.halfField)
               : say("{} falls between its receptors, which are {:.0f}° apart there.", subject.id,
                     degrees(retina_.spacingAt(angle)));
}

/// What the search by colour makes of a subject that receptors fall on.
SightExplanation RetinalEyes::explainSearch(const EyesInput& input, const Glance& seen,
                                            const SightSubject& subject, Colour colour) const {
    const ColourPatch* best = nullptr;
    for (std::size_t i = 0; i < seen.patches.size(); ++i) {
        const auto isOnIt = [&](std::size_t receptor) {
            return meets(seen.imageOf(i).samples[receptor], subject);
        };
        // A piece at the retina's edge says little about the whole.
        if ((best == nullptr ||
             (seen.patches[i].isWhole && !seen.patches[i].percept.isBackground) ||
             (!best->isWhole && seen.patches[i].percept.isBackground)) &&
            std::ranges::any_of(seen.patches[i].receptors, isOnIt)) {
            best = &seen.patches[i];
        }
    }
    if (best != nullptr && best->percept.isBackground) {
        return {false, say("Its search for {} passes them over: they are part of a patch of that "
                           "colour {:.1f} m wide, which counts as background.",
                           nameOf(best->percept.interest), best->width)};
    }
    if (best != nullptr) {
        return {true, say("Its search for {} finds them.", nameOf(best->percept.interest))};
    }
    if (input.images.empty()) {
        return {false, describeSearch(input)};
    }
    const SearchImage& nearest = *std::ranges::min_element(
        input.images, {}, [&](const SearchImage& image) { return mismatch(image, colour); });
    const float difference = mismatch(nearest, colour);
    return {false,
            difference <= settings_.tolerance
                ? say("It is not attending to {} just now.", nameOf(nearest.interest))
                : say("Their colour reaches it as {}, which is {:.2f} from the nearest that it "
                      "knows; its tolerance is {:g}.",
                      toText(colour), difference, settings_.tolerance)};
}

SightExplanation RetinalEyes::explain(const EyesInput& input, const AnimatMemory& memory,
                                      const SightSubject& subject) const {
    const Glance seen = glance(input, memory);
    std::vector<RaySample> hits;
    for (const RetinalImage& image : seen.images) {
        std::ranges::copy_if(image.samples, std::back_inserter(hits),
                             [&](const RaySample& sample) { return meets(sample, subject); });
    }
    if (hits.empty()) {
        return {false, explainMiss(input, seen, subject)};
    }
    const auto contrastOf = [](const RaySample& hit) {
        return colourDifference(hit.colour, hit.behind);
    };
    const RaySample clearest = std::ranges::max(hits, {}, contrastOf);
    std::string text = sayCount("{1} falls on {0} receptor.", "{1} falls on {0} receptors.",
                                hits.size(), subject.id);
    SightExplanation search = explainSearch(input, seen, subject, clearest.colour);
    if (clearest.inhabitant != RaySample::noInhabitant) {
        search.seen = standsOut(clearest);
        text += ' ' + say("Against {} their contrast is {:.2f}, and it needs {:g}.",
                          clearest.behindId != nullptr ? *clearest.behindId : say("the background"),
                          contrastOf(clearest), settings_.contrast);
    }
    return {search.seen, text + ' ' + search.text};
}

} // namespace populace::fish
