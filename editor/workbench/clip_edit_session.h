#pragma once

#include "bodies/motion/mocap.h"
#include "document/document.h"
#include "operations/clip_assignment.h"
#include "retarget/bone_map_edits.h"
#include "retarget/entry_fit.h"

#include <QElapsedTimer>

namespace populace {

/// The clip that is being edited, retargeted as its entry now says, and the playhead. It switches
/// to each clip that is selected or whose performer is, and stays there when something else is
/// selected.
class ClipEditSession : public QObject {
    Q_OBJECT
public:
    explicit ClipEditSession(Document& document);

    struct OpenClip {
        Handle handle;
        std::shared_ptr<const Asset> asset;
        ClipEntry entry;
        Result<Fit> fit;
        // These are set only if retargeting succeeded.
        BoneConfidence confidence{};
        float seamError = 0;
        FootContacts contacts;              ///< For which the feet are locked.
        std::optional<PartnerClip> partner; ///< The other half, if it is a couple's dance.

        double seconds() const {
            return fit ? fit->clip.seconds() : asset->clips.front().seconds();
        }
        /// Counts the source's frames from 0, as its file does.
        int frameAt(double time) const;
        double secondsAt(int frame) const;
        double from() const { return std::min<double>(entry.cut.from, seconds()); }
        double to() const {
            return std::clamp<double>(entry.cut.to ? *entry.cut.to : seconds(), from(), seconds());
        }
    };

    /// Null while the world has no clip whose file exists.
    const OpenClip* openClip() const;

    /// The playhead, measured in the whole retargeted clip and clamped to the trimmed range.
    double seconds() const;
    void setSeconds(double seconds);
    bool isPlaying() const { return clock_.isActive(); }
    void setPlaying(bool playing);

    /// The bone that is being edited.
    Bone bone() const { return bone_; }
    void setBone(Bone bone);

    // Each is one undo step, or part of a gesture. The first two edit the clip that stores this
    // skeleton's bone corrections, so that all its clips follow.
    void mapBone(const std::string& joint);
    void turnBone(const Vec3& degrees);
    void trim(double from, double to, History::MergeId gesture = 0);
    void setContacts(const FootContacts& contacts, History::MergeId gesture = 0);
    /// Replaces one of the clip's pins, or adds one if `index` is past the last. The pin holds the
    /// partner's nearer hand, or with no partner the place where it is.
    void drawPin(std::size_t index, HandPin::Hand hand, FootContact span, History::MergeId gesture);
    void retimePin(std::size_t index, FootContact span, History::MergeId gesture);
    void removePin(std::size_t index);

Q_SIGNALS:
    void changed();
    void playheadMoved();

private:
    void editBone(const std::string& key, const std::optional<Value>& value);
    void editPins(const std::function<void(List&)>& change, History::MergeId gesture);

    Document& document_;
    std::optional<Handle> chosen_;
    mutable std::optional<OpenClip> openClip_;
    double seconds_ = 0;
    Bone bone_ = LeftUpperArm;
    QTimer clock_;
    QElapsedTimer sinceAdvance_;
};

} // namespace populace
