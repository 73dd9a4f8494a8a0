#include "storage/schema_file.h"

#include "storage/record_writer.h"
#include "storage/versions.h"

#include <fmt/core.h>

namespace populace {

Result<SchemaFile> parseSchemaFile(std::string bytes, const Schema& schema) {
    auto root = parseUpgraded(std::move(bytes));
    if (!root) {
        return root.diagnostics();
    }
    std::erase_if(root->children, [](const Node& child) { return child.key == versionKey; });
    const Catalogue none;
    RecordReader reader(none);
    Record record = reader.read(schema, *root);
    return {{std::move(record), *std::move(root)}, reader.diagnostics()};
}

std::string schemaFileText(const Schema& schema, const Record& record) {
    const Catalogue none;
    RecordWriter writer(none);
    writer.writeLine(fmt::format("{}: {}", versionKey, formatVersion()), nullptr);
    writer.writeKeys(schema, record);
    return writer.take();
}

} // namespace populace
