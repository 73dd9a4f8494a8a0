#pragma once

#include "schema/describe.h"
#include "storage/record_reader.h"

// YAML files that hold one struct with a schema, after the version line.
namespace populace {

struct SchemaFile {
    Record record;
    Node root; ///< Gives the lines for later diagnostics.
};

Result<SchemaFile> parseSchemaFile(std::string bytes, const Schema& schema);

std::string schemaFileText(const Schema& schema, const Record& record);

} // namespace populace
