#include "storage/schema_file.h"

#include "storage/anchors.h"
#include "storage/record_writer.h"
#include "storage/versions.h"

namespace populace {

Result<SchemaFile> parseSchemaFile(std::string bytes, const Schema& schema) {
    const auto anchors = std::make_shared<Anchors>();
    auto root = parseUpgraded(std::move(bytes), *anchors);
    if (!root) {
        return root.diagnostics();
    }
    auto versionComments = root->find(versionKey)->comments;
    std::erase_if(root->children, [](const Node& child) { return child.key == versionKey; });
    const Catalogue none;
    RecordReader reader(none);
    Record record = reader.read(schema, *root);
    if (root->sharing != nullptr) {
        recordValues(*root->sharing, record);
    }
    return {{std::move(record), *std::move(root), std::move(versionComments), anchors},
            reader.diagnostics()};
}

std::string schemaFileText(const Schema& schema, const Record& record) {
    return schemaFileText(schema, SchemaFile{record});
}

std::string schemaFileText(const Schema& schema, const SchemaFile& file) {
    const Catalogue none;
    RecordWriter writer(none);
    writer.writeVersion(file.versionComments, file.root.sharing);
    writer.writeKeys(schema, file.record, file.root.sharing);
    writer.writeLine("", file.root.comments.get());
    return writer.take();
}

} // namespace populace
