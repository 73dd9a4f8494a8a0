#include "workbench/renamed_events.h"

#include <map>
#include <memory>

namespace populace {
namespace {

/// The present ids of the renamed entities that are people, or have people.
std::vector<std::string> renamedIdsIn(const World& world) {
    std::vector<std::string> ids;
    for (const Kind kind : {Kind::Agent, Kind::Population, Kind::Source, Kind::Walkway}) {
        for (const auto& [handle, record] : world.all(kind)) {
            if (record->find(originalIdKey) != nullptr) {
                ids.push_back(record->text(idKey));
            }
        }
    }
    return ids;
}

} // namespace

void renameInEventLog(EventLog& eventLog, const OriginalIds& logged, const World& world) {
    const OriginalIds present(world);
    // An event from after a rename during play has the present id already.
    const auto presentIdOf = [&](const std::string& id) {
        const std::string renamed = present.presentOf(logged.originalOf(id));
        return renamed.empty() ? id : renamed;
    };
    for (LogEvent& logEvent : eventLog.logEvents) {
        logEvent.subject = presentIdOf(logEvent.subject);
        logEvent.other = presentIdOf(logEvent.other);
    }
    using Index = std::map<std::string, std::size_t>;
    std::shared_ptr<const Index> before;
    std::shared_ptr<const Index> after;
    for (auto& sample : eventLog.samples) {
        if (sample->indexById != before) { // Consecutive samples mostly share one.
            before = sample->indexById;
            Index renamed;
            for (const auto& [id, index] : *before) {
                renamed[presentIdOf(id)] = index;
            }
            after = renamed == *before ? before : std::make_shared<const Index>(std::move(renamed));
        }
        if (after != before) {
            sample = std::make_shared<const TrackSample>(
                TrackSample{sample->tick, after, sample->points});
        }
    }
}

void watchRenames(const Document& document, const QObject& context,
                  std::function<void(const OriginalIds&)> handler) {
    struct Names {
        std::vector<std::string> renamed;
        OriginalIds originals;
    };
    const auto known = std::make_shared<Names>(
        Names{renamedIdsIn(document.world()), OriginalIds(document.world())});
    const auto compare = [&document, known, onRename = std::move(handler)] {
        if (auto renamed = renamedIdsIn(document.world()); renamed != known->renamed) {
            onRename(known->originals);
            *known = {std::move(renamed), OriginalIds(document.world())};
        }
    };
    QObject::connect(&document, &Document::changed, &context, [compare](Changes changes) {
        if (changes.ids) {
            compare();
        }
    });
    QObject::connect(&document, &Document::replaced, &context, compare);
}

} // namespace populace
