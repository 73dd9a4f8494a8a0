#pragma once

#include "symbol_table.h"

namespace populace::forces {

struct Block {
    const std::vector<Line>* lines = nullptr;
    Source source;
};

using Definitions = std::map<std::string, Block, std::less<>>;

/// Runs one statement, and records its error if it throws one.
void tryStatement(const Source& source, Diagnostics& faults,
                  const std::function<void()>& statement);

bool isSetting(TextSpan line);

/// Reads the statements about one thing.
class FieldSetReader {
public:
    FieldSetReader(SymbolTable& symbolTable, const Definitions& definitions, Diagnostics& faults)
        : symbolTable_(symbolTable), definitions_(definitions), faults_(faults) {}

    /// The settings of all the blocks are read before any of their other statements.
    FieldSet read(std::span<const Block> blocks, Settings settings);

private:
    void readStatements(const std::vector<Line>& lines, const Scope& scope);
    /// `lastGroup` is the bit of the group before it among its siblings, or 0.
    void readStatement(const Line& line, const Scope& scope, std::uint32_t& lastGroup);
    void readUse(TextSpan text, const Scope& scope);
    void readCharges(const TextSpan& text, const Scope& scope);
    std::uint32_t readGroup(const Line& line, Scope scope, std::uint32_t after);

    SymbolTable& symbolTable_;
    const Definitions& definitions_;
    Diagnostics& faults_;
    FieldSet fieldSet_;
    int uses_ = 0;
};

} // namespace populace::forces
