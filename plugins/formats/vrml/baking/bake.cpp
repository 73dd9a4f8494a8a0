#include "formats/vrml/baking/bake.h"

#include "asset/gestures.h"
#include "asset/images.h"
#include "core/language.h"
#include "core/text.h"
#include "formats/vrml/baking/bones.h"
#include "formats/vrml/baking/clips.h"
#include "formats/vrml/baking/recorder.h"
#include "formats/vrml/baking/triggers.h"
#include "formats/vrml/import_limits.h"

namespace populace::vrml {
namespace {

using Ending = NamedGesture::Ending;

class Baker {
public:
    Baker(const Scene& scene, Loader& loader)
        : report_(loader.report()), textures_(loader.files(), report_),
          sampler_(textures_, report_), recorder_(scene, loader, sampler_),
          found_(findTriggers(scene, recordingStartTime, report_)) {}

    Asset bake() && {
        table_.inMotion = found_.table.inMotion;
        table_.notInMotion = found_.table.notInMotion;
        std::optional<Recording> idle = recordIdle();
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
            addRecording(gesture, *std::move(idle));
        }
        return assemble();
    }

private:
    std::optional<Recording> recordIdle() {
        Result<Recording> idle = recorder_.recordIdle();
        if (!idle) {
            report_.warn(say("its idle animation is left out, since {}",
                             idle.diagnostics().front().message));
            return std::nullopt;
        }
        for (const Frame& frame : idle->frames) {
            std::ranges::for_each(frame, [&](const Change& it) { alwaysMoving_.insert(it.place); });
        }
        return idle->isStill() ? std::nullopt : std::optional(*std::move(idle));
    }

    void record(NamedGesture gesture, const Trigger& trigger) {
        const bool standing = gesture.name == table_.notInMotion;
        Result<Recording> take = trigger.events.empty()
                                     ? error(say("it has no eventIn SFBool of its name"))
                                     : recorder_.record(trigger.events, standing);
        // A gesture that does nothing may exist to end another, so it is not an error unless its
        // name implies motion.
        if (take && take->isStill() && !standing) {
            if (!trigger.declared) {
                return;
            }
            if (gesture.name == table_.inMotion ||
                (gesture.stock.empty() ? !trigger.mayHold : gesture.stock != stockStand)) {
                take = error(say("its event changes nothing that is seen"));
            }
        }
        if (take) {
            gesture.ending = take->loopFrom && !take->isStill()        ? Ending::Loops
                             : trigger.mayHold && endsInNewPose(*take) ? Ending::Holds
                                                                       : Ending::Returns;
            addRecording(gesture, *std::move(take));
        } else {
            fallBack(gesture, take.diagnostics().front().message);
        }
        table_.gestures.push_back(std::move(gesture));
    }

    /// Whether the recording ends unlike the figure at rest, ignoring what is always moving.
    bool endsInNewPose(const Recording& take) const {
        InstanceStates states = sampler_.rest();
        std::ranges::for_each(take.frames, [&](const Frame& frame) { applyFrame(frame, states); });
        for (const std::size_t place : alwaysMoving_) {
            states[place] = sampler_.rest()[place];
        }
        return looksDifferent(sampler_.places(), sampler_.rest(), states);
    }

    void addRecording(NamedGesture& gesture, Recording take) {
        if (take.cutShort) {
            report_.warn(say("the motion {} is cut off at the limit of {} s",
                             inQuotes(gesture.name), maxGestureSeconds));
        }
        if (take.isStill()) {
            take = {{Frame()}};
        }
        gesture.clip = static_cast<int>(recordings_.size());
        gesture.loopFrom = static_cast<std::uint32_t>(take.loopFrom.value_or(0));
        recordings_.push_back(std::move(take));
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
        report_.warn(say("the stock motion {} replaces the gesture {}, since {}",
                         inQuotes(gesture.stock), inQuotes(gesture.name), cause));
    }

    Asset assemble() {
        Figure figure = figureOf(sampler_, recordings_, report_);
        std::vector<Clip> clips;
        std::size_t bytes = 0;
        for (NamedGesture& gesture : table_.gestures) {
            if (gesture.clip == noClip) {
                continue;
            }
            try {
                clips.push_back(clipOf(recordings_[static_cast<std::size_t>(gesture.clip)], figure,
                                       sampler_, bytes));
                clips.back().name = gesture.name;
                gesture.clip = static_cast<int>(clips.size() - 1);
            } catch (const ImportError& importError) {
                fallBack(gesture, importError.cause.message);
            }
        }
        Asset asset = std::move(figure.asset);
        asset.clips = std::move(clips);
        asset.gestureTable = std::move(table_);
        asset.images = std::move(textures_).take();
        asset.materials = materialsFor(asset.images);
        replaceWithBones(asset);
        return asset;
    }

    Report& report_;
    Textures textures_;
    SceneSampler sampler_;
    Recorder recorder_;
    GestureTriggers found_;
    GestureTable table_; ///< Until `assemble`, its clips are indices of recordings.
    std::vector<Recording> recordings_;
    std::set<std::size_t> alwaysMoving_; ///< The instances that change with no trigger.
};

} // namespace

Asset bake(const Scene& scene, Loader& loader) {
    return Baker(scene, loader).bake();
}

} // namespace populace::vrml
