#include "storage/world_text.h"

#include "core/language.h"
#include "schema/describe.h"
#include "storage/long_texts.h"
#include "storage/record_reader.h"
#include "storage/record_writer.h"
#include "world/entities.h"
#include "world/lineage.h"
#include "world/references.h"

#include <fmt/core.h>

namespace populace {
namespace {

class WorldReader {
public:
    WorldReader(std::string_view bytes, const Catalogue& catalogue)
        : reader_(catalogue), texts_(bytes, keyOf<&Prop::forces>()) {}

    /// Reads each entity as soon as it is parsed, and returns what is left of the file.
    Result<Node> readEntities(std::string bytes) {
        return parseYaml(std::move(bytes), [this](const std::string& key, const Node& item) {
            const auto kind = collectionNamed(key);
            if (kind) {
                readEntity(*kind, item);
            }
            return kind.has_value();
        });
    }

    Result<Project> readRest(Node root) {
        texts_.note(root, project_.textMarks);
        readTopLevel(root);
        checkReferences();
        checkLineages();
        return {std::move(project_), reader_.diagnostics()};
    }

private:
    void readEntity(Kind kind, const Node& node) {
        const KindInfo& info = infoOf(kind);
        if (node.form != Node::Form::Map) {
            reader_.report(
                error(say("each of '{}' must be a group of keys that has an '{}'", info.key, idKey),
                      node.mark));
            return;
        }
        Record record = reader_.read(info.schema, node);
        const Handle handle = project_.world.freshHandle(kind);
        if (record.text(idKey).empty()) {
            return;
        }
        if (const Fault fault = faultInId(project_.world, handle, record.text(idKey))) {
            reader_.report(error(*fault, node.find(idKey)->mark));
            return;
        }
        texts_.note(node, project_.textMarks);
        project_.marks.resize(handle.serial + 1, node.mark);
        project_.world.exchange(handle, std::make_shared<const Record>(std::move(record)));
    }

    void readTopLevel(Node& root) {
        Schema everyKey = infoOf(Kind::Settings).schema;
        for (const Kind kind : collections) {
            everyKey.push_back({{.key = infoOf(kind).key}});
        }
        Node settings{.form = Node::Form::Map, .mark = root.mark};
        project_.world.remarks[""] = root.remark;
        for (Node& child : root.children) {
            if (const auto kind = collectionNamed(child.key); kind || child.key == versionKey) {
                project_.world.remarks[child.key] = child.remark;
                if (kind) {
                    readCollection(*kind, child);
                }
            } else if (findProperty(everyKey, child.key) == nullptr) {
                reader_.report(error(unknownKey(everyKey, child.key), child.keyMark));
            } else {
                settings.children.push_back(std::move(child));
            }
        }
        project_.world.exchange({}, std::make_shared<const Record>(
                                        reader_.read(infoOf(Kind::Settings).schema, settings)));
    }

    /// Most lists are empty by now. One with an anchor was kept whole.
    void readCollection(Kind kind, const Node& list) {
        if (list.form == Node::Form::Scalar || list.form == Node::Form::Map) {
            reader_.report(error(say("'{}' must be a list; start each {} with '- '", list.key,
                                     translated(infoOf(kind).noun)),
                                 list.keyMark));
            return;
        }
        for (const Node& item : list.children) {
            readEntity(kind, item);
        }
    }

    void checkReferences() {
        constexpr int mostReported = 200; // Each one searches the world for a likely id.
        std::array<int, 2> reported{};
        for (const auto& [reference, mark] : reader_.references()) {
            const auto& [property, id] = reference;
            if (!resolves(project_.world, *property, id) &&
                reported.at(property->openEnded ? 1 : 0)++ < mostReported) {
                reader_.report({property->openEnded ? Severity::Warning : Severity::Error,
                                danglingReference(project_.world, *property, id),
                                mark,
                                {},
                                id});
            }
        }
    }

    void checkLineages() {
        for (const auto& [handle, species] : project_.world.all(Kind::Species)) {
            if (const Fault fault = faultInLineage(project_.world, species->text(idKey))) {
                reader_.report(error(*fault, project_.marks[handle.serial]));
                return;
            }
        }
    }

    RecordReader reader_;
    TextFinder texts_;
    Project project_;
};

} // namespace

Result<Project> parseWorld(std::string bytes, const Catalogue& catalogue,
                           std::span<const Upgrade> upgrades) {
    WorldReader reader(bytes, catalogue);
    auto rest = reader.readEntities(bytes);
    const auto due = rest ? upgradesDue(*rest, upgrades) : rest.diagnostics();
    if (!due) {
        return due.diagnostics();
    }
    if (due->empty()) {
        return reader.readRest(*std::move(rest));
    }
    // An upgrade needs the whole tree, which is too large to build for every file.
    WorldReader afresh(bytes, catalogue);
    return afresh.readRest(*parseUpgraded(std::move(bytes), upgrades));
}

std::string worldText(const World& world, const Catalogue& catalogue) {
    const auto remarkOn = [&](const std::string& key) {
        const auto found = world.remarks.find(key);
        return found == world.remarks.end() ? nullptr : found->second.get();
    };
    RecordWriter writer(catalogue);
    writer.writeLine(fmt::format("{}: {}", versionKey, formatVersion()), remarkOn(versionKey));
    writer.writeKeys(infoOf(Kind::Settings).schema, world.settings());
    for (const Kind kind : collections) {
        const KindInfo& info = infoOf(kind);
        if (!world.all(kind).empty() || remarkOn(info.key) != nullptr) {
            writer.writeList(info.key, remarkOn(info.key), [&] {
                for (const auto& [handle, record] : world.all(kind)) {
                    writer.writeItem(info.schema, *record);
                }
            });
        }
    }
    writer.writeLine("", remarkOn(""));
    return writer.take();
}

} // namespace populace
