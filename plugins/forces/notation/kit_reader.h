#pragma once

#include "glossary.h"

namespace populace::forces {

struct Block {
    const std::vector<Line>* lines = nullptr;
    Source source;
};

using Definitions = std::map<std::string, Block, std::less<>>;

/// Runs one statement, and keeps its fault if it has one.
void attempt(const Source& source, Diagnostics& faults, const std::function<void()>& statement);

bool isSetting(Phrase line);

/// Reads the statements about one thing.
class KitReader {
public:
    KitReader(Glossary& glossary, const Definitions& definitions, Diagnostics& faults)
        : glossary_(glossary), definitions_(definitions), faults_(faults) {}

    /// The settings of all the blocks come before any of their other statements.
    Kit read(std::span<const Block> blocks, Settings settings);

private:
    void readStatements(const std::vector<Line>& lines, const Scope& scope);
    /// `lastGroup` is the bit of the group before it among its siblings, or 0.
    void readStatement(const Line& line, const Scope& scope, std::uint32_t& lastGroup);
    void readUse(Phrase text, const Scope& scope);
    void readCharges(const Phrase& text, const Scope& scope);
    std::uint32_t readGroup(const Line& line, Scope scope, std::uint32_t after);

    Glossary& glossary_;
    const Definitions& definitions_;
    Diagnostics& faults_;
    Kit kit_;
    int uses_ = 0;
};

} // namespace populace::forces
