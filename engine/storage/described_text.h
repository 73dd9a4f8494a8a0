#pragma once

#include "schema/describe.h"
#include "storage/record_reader.h"

// YAML files that hold one described struct, after the line with the version.
namespace populace {

struct SchemaFile {
    Record record;
    Node root; ///< For the lines that later faults are on.
};

Result<SchemaFile> parseSchemaFile(std::string bytes, const Schema& schema);

std::string schemaFileText(const Schema& schema, const Record& record);

} // namespace populace
