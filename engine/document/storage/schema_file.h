#pragma once

#include "schema/describe.h"
#include "storage/record_reader.h"

// YAML files that hold one struct with a schema, after the version line.
namespace populace {

struct SchemaFile {
    Record record;
    Node root; ///< Gives the lines for later diagnostics.
    std::shared_ptr<const Comments> versionComments;
    std::shared_ptr<const Anchors> anchors; ///< Owns the nodes' `sharing`.
};

Result<SchemaFile> parseSchemaFile(std::string bytes, const Schema& schema);

std::string schemaFileText(const Schema& schema, const Record& record);
/// The text of a file that was read, with its comments and anchors. Its record may have been
/// edited.
std::string schemaFileText(const Schema& schema, const SchemaFile& file);

} // namespace populace
