#include "workbench/clip_edit_session.h"

#include "core/language.h"
#include "document/edit_target.h"
#include "retarget/loop.h"
#include "schema/lookup.h"
#include "world/clips.h"
#include "world/entities.h"

namespace populace {
namespace {

double hundredths(double seconds) {
    return std::round(std::max(seconds, 0.0) * 100) / 100;
}

/// The source's first frame that is played, and how many of its frames go to a second of that.
std::pair<double, double> frameScaleOf(const ClipEditSession::OpenClip& openClip) {
    const auto first =
        static_cast<double>(openClip.fit ? openClip.fit->report.sourceAxes.droppedFrames : 0);
    const auto last = static_cast<double>(openClip.asset->clips.front().frames() - 1);
    return {first, std::max(last - first, 1.0) / std::max(openClip.seconds(), 1e-6)};
}

/// The clip that an entity's own routine names, or else the entity itself.
Handle performedClipOr(const World& world, Handle entity) {
    const Record* record = world.find(entity);
    const Value* clip = record != nullptr
                            ? valueAt(*record, PropertyPath{keyOf<&Traits::routine, Agent>(),
                                                            keyOf<&Routine::clip>()})
                            : nullptr;
    return clip != nullptr ? world.handleOf(std::get<std::string>(*clip)).value_or(entity) : entity;
}

void setTimes(Record& pin, FootContact span) {
    pin.set(keyOf<&HandPin::from>(), hundredths(span.from));
    pin.set(keyOf<&HandPin::to>(), hundredths(span.to));
}

/// The hand of a couple's second take that stays nearer to one of the first's, for a while.
HandPin::Target nearerHandOf(const Ensemble& couple, HandPin::Hand hand, FootContact span) {
    constexpr int samples = 8;
    float leftFurtherBy = 0;
    for (int i = 0; i <= samples; ++i) {
        const double seconds = glm::mix(span.from, span.to, static_cast<double>(i) / samples);
        const Pose own = toModelSpace(stockBones(), sample(couple.clips[0], seconds));
        const Pose partner = toModelSpace(stockBones(), sample(couple.clips[1], seconds));
        const Vec3& wrist = own[hand == HandPin::Hand::Left ? LeftHand : RightHand].translation;
        leftFurtherBy += glm::distance(wrist, partner[LeftHand].translation) -
                         glm::distance(wrist, partner[RightHand].translation);
    }
    return leftFurtherBy > 0 ? HandPin::Target::PartnersRightHand
                             : HandPin::Target::PartnersLeftHand;
}

} // namespace

int ClipEditSession::OpenClip::frameAt(double time) const {
    const auto [first, rate] = frameScaleOf(*this);
    return static_cast<int>(std::lround(first + time * rate));
}

double ClipEditSession::OpenClip::secondsAt(int frame) const {
    const auto [first, rate] = frameScaleOf(*this);
    return (frame - first) / rate;
}

ClipEditSession::ClipEditSession(Document& document) : document_(document) {
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.assets) {
            openClip_.reset();
            Q_EMIT changed();
        }
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        if (const Handle handle = performedClipOr(document_.world(), document_.selection().handle);
            handle.kind == Kind::Clip && std::exchange(chosen_, handle) != handle) {
            openClip_.reset();
            seconds_ = 0;
            Q_EMIT changed();
        }
    });
    clock_.setInterval(33);
    connect(&clock_, &QTimer::timeout, this, [this] {
        if (const OpenClip* clip = openClip()) {
            const double later =
                seconds() - clip->from() +
                static_cast<double>(sinceAdvance_.restart()) / 1000 * clip->entry.cut.speed;
            setSeconds(clip->from() + std::fmod(later, std::max(clip->to() - clip->from(), 0.01)));
        }
    });
}

const ClipEditSession::OpenClip* ClipEditSession::openClip() const {
    const Project& project = document_.project();
    const auto assetOf = [&](Handle handle) {
        const Record* record = project.world.find(handle);
        const auto found =
            record != nullptr ? project.assets.find(record->text(idKey)) : project.assets.end();
        return found != project.assets.end() ? found->second : nullptr;
    };
    if (openClip_) {
        return &*openClip_;
    }
    std::optional<Handle> handle = chosen_ && assetOf(*chosen_) ? chosen_ : std::nullopt;
    for (const auto& clip : project.world.all(Kind::Clip)) {
        handle = !handle && assetOf(clip.first) ? clip.first : handle;
    }
    if (!handle) {
        return nullptr;
    }
    const std::shared_ptr<const Asset> asset = assetOf(*handle);
    const ClipEntry entry = clipEntryOf(project, *handle);
    OpenClip& openClip =
        openClip_.emplace(OpenClip{*handle, asset, entry, fitEntry(*asset, entry)});
    if (openClip.fit) {
        openClip.confidence =
            boneMapConfidence(openClip.fit->report.map, asset->rig,
                              samplesForMapping(asset->rig, asset->clips.front()));
        openClip.seamError = seamErrorOf(applyCut(openClip.fit->clip, entry));
        openClip.contacts = lockedContactsOf(openClip.fit->clip, entry);
        if (auto partners = partnerClipsOf(project, entry.id); !partners.empty()) {
            openClip.partner = std::move(partners.front());
        }
    }
    return &openClip;
}

double ClipEditSession::seconds() const {
    return openClip() != nullptr ? std::clamp(seconds_, openClip()->from(), openClip()->to()) : 0;
}

void ClipEditSession::setSeconds(double seconds) {
    seconds_ = seconds;
    Q_EMIT playheadMoved();
}

void ClipEditSession::setPlaying(bool playing) {
    sinceAdvance_.start();
    playing ? clock_.start() : clock_.stop();
    Q_EMIT playheadMoved();
}

void ClipEditSession::setBone(Bone bone) {
    bone_ = bone;
    Q_EMIT changed();
}

void ClipEditSession::editBone(const std::string& key, const std::optional<Value>& value) {
    const World& world = document_.world();
    EditTarget owner =
        editTargetOf(world, {boneEditsOwner(document_.project(), openClip()->handle)});
    const PropertyPath path{keyOf<&ClipEntry::bones>()};
    const std::string& word = choiceKey<&BoneEdit::bone>(bone_);
    List edits = owner.own(path) != nullptr ? std::get<List>(*owner.own(path)) : List();
    auto edit = std::ranges::find(edits, word, [](const Value& one) {
        return std::get<Record>(one).text(keyOf<&BoneEdit::bone>());
    });
    if (edit == edits.end()) {
        edit = edits.insert(edit, Record{{{keyOf<&BoneEdit::bone>(), word}}});
    }
    Record& record = std::get<Record>(*edit);
    value ? record.set(key, *value) : record.erase(key);
    if (record.fields.size() == 1) {
        edits.erase(edit);
    }
    owner.set(path, edits.empty() ? std::nullopt : std::optional<Value>(edits));
    document_.commit(transactionFor(
        world, {&owner, 1},
        say("Remap the {}", midSentence(rowOf<&BoneEdit::bone>().names.at(bone_).label))));
}

void ClipEditSession::mapBone(const std::string& joint) {
    editBone(keyOf<&BoneEdit::joint>(), joint.empty() ? std::nullopt : std::optional<Value>(joint));
}

void ClipEditSession::turnBone(const Vec3& degrees) {
    editBone(keyOf<&BoneEdit::turn>(),
             degrees == Vec3(0) ? std::nullopt : std::optional<Value>(glm::dvec3(degrees)));
}

void ClipEditSession::trim(double from, double to, History::MergeId gesture) {
    EditTarget clip = editTargetOf(document_.world(), {openClip()->handle});
    const PropertyPath cut{keyOf<&ClipEntry::cut>()};
    clip.set(cut / keyOf<&ClipCut::from>(),
             hundredths(from) > 0 ? std::optional<Value>(hundredths(from)) : std::nullopt);
    clip.set(cut / keyOf<&ClipCut::to>(),
             to < openClip()->seconds() ? std::optional<Value>(hundredths(to)) : std::nullopt);
    document_.commit(
        transactionFor(document_.world(), {&clip, 1}, say("Trim {}", openClip()->entry.id)),
        gesture);
}

void ClipEditSession::setContacts(const FootContacts& contacts, History::MergeId gesture) {
    Record record{{{keyOf<&ClipContacts::edited>(), true}}};
    for (std::size_t side = 0;
         const std::string& key : {keyOf<&ClipContacts::left>(), keyOf<&ClipContacts::right>()}) {
        List spans;
        for (const auto& [from, to] : contacts.at(side++)) {
            spans.emplace_back(glm::dvec2(hundredths(from), hundredths(to)));
        }
        if (!spans.empty()) {
            record.set(key, spans);
        }
    }
    document_.commit(setValue(document_.world(), Selections{{openClip()->handle}},
                              {keyOf<&ClipEntry::contacts>()}, record,
                              say("Change the foot contacts of {}")),
                     gesture);
}

void ClipEditSession::editPins(const std::function<void(List&)>& change, History::MergeId gesture) {
    const Handle clip = openClip()->handle;
    const Value* present = document_.world().find(clip)->find(keyOf<&ClipEntry::pins>());
    List pins = present != nullptr ? std::get<List>(*present) : List();
    change(pins);
    document_.commit(setValue(document_.world(), Selections{{clip}}, {keyOf<&ClipEntry::pins>()},
                              pins.empty() ? std::nullopt : std::optional<Value>(pins),
                              say("Change the hand pins of {}")),
                     gesture);
}

void ClipEditSession::drawPin(std::size_t index, HandPin::Hand hand, FootContact span,
                              History::MergeId gesture) {
    Record pin{{{keyOf<&HandPin::hand>(), choiceKey<&HandPin::hand>(hand)}}};
    if (const std::optional<PartnerClip>& partner = openClip()->partner) {
        pin.set(keyOf<&HandPin::target>(),
                choiceKey<&HandPin::target>(nearerHandOf(partner->ensemble, hand, span)));
    }
    setTimes(pin, span);
    editPins(
        [&](List& pins) {
            pins.resize(std::max(pins.size(), index + 1));
            pins[index] = pin;
        },
        gesture);
}

void ClipEditSession::retimePin(std::size_t index, FootContact span, History::MergeId gesture) {
    editPins([&](List& pins) { setTimes(std::get<Record>(pins.at(index)), span); }, gesture);
}

void ClipEditSession::removePin(std::size_t index) {
    editPins([&](List& pins) { pins.erase(pins.begin() + static_cast<std::ptrdiff_t>(index)); }, 0);
}

} // namespace populace
