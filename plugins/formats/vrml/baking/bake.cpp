#include "formats/vrml/baking/bake.h"

#include "asset/gestures.h"
#include "core/language.h"
#include "core/text.h"
#include "formats/vrml/baking/bones.h"
#include "formats/vrml/baking/clips.h"
#include "formats/vrml/baking/recorder.h"
#include "formats/vrml/baking/triggers.h"
#include "formats/vrml/bounds.h"

namespace populace::vrml {
namespace {

using Ending = NamedGesture::Ending;

class Baker {
public:
    Baker(const Scene& scene, Library& library)
        : report_(library.report()), textures_(library.files(), report_),
          survey_(textures_, report_), recorder_(scene, library, survey_),
          found_(findTriggers(scene, takeStart, report_)) {}

    Asset bake() && {
        table_.inMotion = found_.table.inMotion;
        table_.notInMotion = found_.table.notInMotion;
        std::optional<Take> idle = recordIdle();
        for (std::size_t i = 0; i < found_.triggers.size(); ++i) {
            record(found_.table.gestures[i], found_.triggers[i]);
        }
        for (std::string* gait : {&table_.inMotion, &table_.notInMotion}) {
            if (std::ranges::count(table_.gestures, *gait, &NamedGesture::name) == 0) {
                gait->clear();
            }
        }
        if (idle && table_.notInMotion.empty()) {
            NamedGesture& gesture = addGesture(table_, "idle");
            table_.notInMotion = gesture.name;
            gesture.listed = false;
            gesture.ending = Ending::Loops;
            keep(gesture, *std::move(idle));
        }
        return assemble();
    }

private:
    std::optional<Take> recordIdle() {
        Result<Take> idle = recorder_.recordIdle();
        if (!idle) {
            report_.warn(say("what it does by itself is left out, since {}",
                             idle.diagnostics().front().message));
            return std::nullopt;
        }
        for (const Frame& frame : idle->frames) {
            std::ranges::for_each(frame, [&](const Change& it) { restless_.insert(it.place); });
        }
        return idle->isStill() ? std::nullopt : std::optional(*std::move(idle));
    }

    void record(NamedGesture gesture, const Trigger& trigger) {
        const bool standing = gesture.name == table_.notInMotion;
        Result<Take> take = trigger.events.empty()
                                ? error(say("it has no eventIn SFBool of its name"))
                                : recorder_.record(trigger.events, standing);
        // One that does nothing may be there to end another, unless its name promises more.
        if (take && take->isStill() && !standing) {
            if (!trigger.promised) {
                return;
            }
            if (gesture.name == table_.inMotion ||
                (gesture.stock.empty() ? !trigger.mayHold : gesture.stock != stockStand)) {
                take = error(say("its event changes nothing that is seen"));
            }
        }
        if (take) {
            gesture.ending = take->loopFrom && !take->isStill()     ? Ending::Loops
                             : trigger.mayHold && leavesMark(*take) ? Ending::Holds
                                                                    : Ending::Returns;
            keep(gesture, *std::move(take));
        } else {
            fallBack(gesture, take.diagnostics().front().message);
        }
        table_.gestures.push_back(std::move(gesture));
    }

    /// Whether it ends unlike the figure at rest, in more than what is always moving.
    bool leavesMark(const Take& take) const {
        Sights sights = survey_.rest();
        std::ranges::for_each(take.frames, [&](const Frame& frame) { applyFrame(frame, sights); });
        for (const std::size_t place : restless_) {
            sights[place] = survey_.rest()[place];
        }
        return looksDifferent(survey_.places(), survey_.rest(), sights);
    }

    void keep(NamedGesture& gesture, Take take) {
        if (take.cutShort) {
            report_.warn(say("the motion {} is cut off at the limit of {} s",
                             inQuotes(gesture.name), longestGesture));
        }
        if (take.isStill()) {
            take = {{Frame()}};
        }
        gesture.clip = static_cast<int>(takes_.size());
        gesture.loopFrom = static_cast<std::uint32_t>(take.loopFrom.value_or(0));
        takes_.push_back(std::move(take));
    }

    void fallBack(NamedGesture& gesture, const std::string& cause) {
        const bool moving = gesture.name == table_.inMotion;
        const bool standing = gesture.name == table_.notInMotion;
        gesture.stock = moving                  ? stockWalk
                        : standing              ? stockStand
                        : gesture.stock.empty() ? "wave"
                                                : gesture.stock;
        gesture.clip = noClip;
        gesture.loopFrom = 0;
        gesture.ending = moving ? Ending::Loops : Ending::Returns;
        report_.warn(say("the stock motion {} stands in for the gesture {}, since {}",
                         inQuotes(gesture.stock), inQuotes(gesture.name), cause));
    }

    Asset assemble() {
        Figure figure = figureOf(survey_, takes_, report_);
        std::vector<Clip> clips;
        std::size_t bytes = 0;
        for (NamedGesture& gesture : table_.gestures) {
            if (gesture.clip == noClip) {
                continue;
            }
            try {
                clips.push_back(
                    clipOf(takes_[static_cast<std::size_t>(gesture.clip)], figure, survey_, bytes));
                clips.back().name = gesture.name;
                gesture.clip = static_cast<int>(clips.size() - 1);
            } catch (const Refusal& refusal) {
                fallBack(gesture, refusal.cause.message);
            }
        }
        Asset asset = std::move(figure.asset);
        asset.clips = std::move(clips);
        asset.gestureTable = std::move(table_);
        asset.images = std::move(textures_).take();
        replaceWithBones(asset);
        return asset;
    }

    Report& report_;
    Textures textures_;
    Survey survey_;
    Recorder recorder_;
    Repertory found_;
    GestureTable table_; ///< Until the end, its clips are indices of takes.
    std::vector<Take> takes_;
    std::set<std::size_t> restless_; ///< The places that change with no trigger.
};

} // namespace

Asset bake(const Scene& scene, Library& library) {
    return Baker(scene, library).bake();
}

} // namespace populace::vrml
