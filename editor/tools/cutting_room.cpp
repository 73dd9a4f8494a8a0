#include "tools/cutting_room.h"

#include "core/language.h"
#include "document/subject.h"
#include "retarget/loop.h"
#include "schema/lookup.h"
#include "world/clips.h"

namespace populace {
namespace {

double hundredths(double seconds) {
    return std::round(std::max(seconds, 0.0) * 100) / 100;
}

} // namespace

CuttingRoom::CuttingRoom(Document& document) : document_(document) {
    connect(&document, &Document::changed, this, [this](Changes changes) {
        if (changes.assets) {
            work_.reset();
            Q_EMIT changed();
        }
    });
    connect(&document, &Document::selectionChanged, this, [this] {
        if (const Handle handle = document_.selection().handle;
            handle.kind == Kind::Clip && std::exchange(chosen_, handle) != handle) {
            work_.reset();
            seconds_ = 0;
            Q_EMIT changed();
        }
    });
    clock_.setInterval(33);
    connect(&clock_, &QTimer::timeout, this, [this] {
        if (const Work* clip = work()) {
            const double later =
                seconds() - clip->from() +
                static_cast<double>(sinceMoved_.restart()) / 1000 * clip->entry.cut.speed;
            setSeconds(clip->from() + std::fmod(later, std::max(clip->to() - clip->from(), 0.01)));
        }
    });
}

const CuttingRoom::Work* CuttingRoom::work() const {
    const Project& project = document_.project();
    const auto assetOf = [&](Handle handle) {
        const Record* record = project.world.find(handle);
        const auto found =
            record != nullptr ? project.assets.find(record->text(idKey)) : project.assets.end();
        return found != project.assets.end() ? found->second : nullptr;
    };
    if (work_) {
        return &*work_;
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
    Work& work = work_.emplace(Work{*handle, asset, entry, fitOf(*asset, entry)});
    if (work.fit) {
        work.confidence = confidenceIn(work.fit->report.map, asset->rig,
                                       footageToMap(asset->rig, asset->clips.front()));
        work.seamError = seamErrorOf(cutOf(work.fit->clip, entry));
    }
    return &work;
}

double CuttingRoom::seconds() const {
    return work() != nullptr ? std::clamp(seconds_, work()->from(), work()->to()) : 0;
}

void CuttingRoom::setSeconds(double seconds) {
    seconds_ = seconds;
    Q_EMIT moved();
}

void CuttingRoom::setPlaying(bool playing) {
    sinceMoved_.start();
    playing ? clock_.start() : clock_.stop();
    Q_EMIT moved();
}

void CuttingRoom::setBone(Bone bone) {
    bone_ = bone;
    Q_EMIT changed();
}

void CuttingRoom::mendBone(const std::string& key, const std::optional<Value>& value) {
    const World& world = document_.world();
    Subject keeper = subjectOf(world, {bonesKeeperOf(document_.project(), work()->handle)});
    const Path path{keyOf<&ClipEntry::bones>()};
    const std::string& word = wordFor<&BoneEdit::bone>(bone_);
    List edits = keeper.own(path) != nullptr ? std::get<List>(*keeper.own(path)) : List();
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
    keeper.set(path, edits.empty() ? std::nullopt : std::optional<Value>(edits));
    document_.commit(
        changeOf(world, {&keeper, 1},
                 say("Mend the {}", midSentence(rowOf<&BoneEdit::bone>().names.at(bone_).label))));
}

void CuttingRoom::mapBone(const std::string& joint) {
    mendBone(keyOf<&BoneEdit::joint>(), joint.empty() ? std::nullopt : std::optional<Value>(joint));
}

void CuttingRoom::turnBone(const Vec3& degrees) {
    mendBone(keyOf<&BoneEdit::turn>(),
             degrees == Vec3(0) ? std::nullopt : std::optional<Value>(glm::dvec3(degrees)));
}

void CuttingRoom::trim(double from, double to, History::Gesture gesture) {
    Subject clip = subjectOf(document_.world(), {work()->handle});
    const Path cut{keyOf<&ClipEntry::cut>()};
    clip.set(cut / keyOf<&ClipCut::from>(),
             hundredths(from) > 0 ? std::optional<Value>(hundredths(from)) : std::nullopt);
    clip.set(cut / keyOf<&ClipCut::to>(),
             to < work()->seconds() ? std::optional<Value>(hundredths(to)) : std::nullopt);
    document_.commit(changeOf(document_.world(), {&clip, 1}, say("Trim {}", work()->entry.id)),
                     gesture);
}

void CuttingRoom::setContacts(const FootContacts& contacts, History::Gesture gesture) {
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
    document_.commit(setValue(document_.world(), Selections{{work()->handle}},
                              {keyOf<&ClipEntry::contacts>()}, record,
                              say("Change the foot contacts of {}")),
                     gesture);
}

} // namespace populace
