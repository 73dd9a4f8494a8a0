#include "world_reader.h"

#include "core/language.h"
#include "core/text.h"
#include "field_set_reader.h"
#include "ready_made.h"

#include <fmt/core.h>

namespace populace::forces {
namespace {

using ThingCategory = FieldEntity::Category;

constexpr float inhabitantsMass = 70;
constexpr std::size_t maxFaults = 100;

float areaOf(const FieldEntity& thing) {
    const Vec3& half = thing.halfSize;
    return thing.isInhabitant() ? 2.4F * half.x * half.y
           : thing.parts.empty()
               ? pi * square(half.x)
               : 4 * std::max({half.x * half.y, half.y * half.z, half.z * half.x});
}

Body bodyOf(const FieldEntity& thing, const std::shared_ptr<const FieldSet>& fieldSet) {
    Body body{.sort = thing.category,
              .fieldSet = fieldSet,
              .halfSize = thing.halfSize,
              .area = areaOf(thing),
              .solid = thing.solid};
    for (const Mesh& part : thing.parts) {
        body.hulls.emplace_back(part);
    }
    if (thing.hasMesh && !fieldSet->moves) {
        body.hasMesh = true;
        body.hulls.erase(body.hulls.begin() + static_cast<std::ptrdiff_t>(thing.fixedParts),
                         body.hulls.end());
    }
    if (fieldSet->moves || thing.isInhabitant()) {
        body.inverseMass =
            Vec3(1, thing.category == ThingCategory::Walker ? 0 : 1, 1) / fieldSet->inertia;
        // A solid ball's moment of inertia is 2/5 m r².
        body.rolling = thing.category == ThingCategory::Prop && thing.parts.empty()
                           ? 2.5F * body.inverseMass.x
                           : 0;
    }
    body.start = {
        .position = thing.centre,
        .velocity = fieldSet->launch,
        .rotation =
            glm::normalize(glm::quat(cosine(thing.heading / 2), 0, sine(thing.heading / 2), 0)),
        .drift = fieldSet->launch,
        .posture = fieldSet->settings[seatedSetting] != 0 && thing.category == ThingCategory::Walker
                       ? 0.F
                       : 1.F};
    return body;
}

class WorldReader {
public:
    explicit WorldReader(std::span<const FieldEntity> things)
        : things_(things), symbolTable_(things) {}

    Model read() {
        const std::vector<Line> readyMade = parseLineTree(readyMadeText(), model_.faults);
        const std::vector<Line> own = parseLineTree(things_.front().text, model_.faults);
        readTop(readyMade, {.readyMade = true});
        readTop(own, {});
        model_.settings = world_.settings;
        checkDefinitions();
        for (std::uint32_t i = 0; i < things_.size(); ++i) {
            model_.bodies.push_back(bodyOf(things_[i], fieldSetOf(i)));
        }
        model_.carriers.resize(symbolTable_.kinds());
        for (std::uint32_t i = 0; i < things_.size(); ++i) {
            for (const auto& [kind, charge] : model_.bodies[i].fieldSet->charges) {
                model_.carriers[kind].push_back(i);
            }
        }
        model_.points = symbolTable_.points();
        tidyFaults();
        return std::move(model_);
    }

private:
    void readTop(const std::vector<Line>& lines, const Source& source) {
        world_.source = source;
        for (const Line& line : lines) {
            tryStatement(source, model_.faults, [&] {
                TextSpan rest = line;
                const std::string_view word = rest.takeWord().text;
                if (isSetting(line)) {
                    symbolTable_.assign(line, world_, world_);
                    requireNoChildren(line);
                } else if (word == "define") {
                    if (!expr::isWord(rest.text)) {
                        fail(say("a definition's name is one word"), rest.mark);
                    }
                    definitions_[std::string(rest.text)] = {&line.children, source};
                } else if (word == "flow" && !rest.text.empty()) {
                    readFlow(rest);
                    requireNoChildren(line);
                } else if (word == "use" || word == "force" || word == "intent") {
                    fail(say("'{}' belongs to an object; indent it under that one's name", word),
                         line.mark);
                } else {
                    blocksByThing_[symbolTable_.thing(line)].push_back({&line.children, source});
                }
            });
        }
    }

    void readFlow(const TextSpan& text) {
        for (const auto& [axes, formula] : SymbolTable::byAxis(text)) {
            for (std::size_t axis = 0; axis < 3; ++axis) {
                if (axes[static_cast<int>(axis)] != 0) {
                    model_.flow[axis] = symbolTable_.formula(formula, world_, Time);
                }
            }
        }
    }

    /// Reads each definition once, so that a typo shows even in one that nothing uses yet.
    void checkDefinitions() {
        for (const auto& [name, block] : definitions_) {
            if (!block.source.readyMade) {
                const std::string text = fmt::format("use {} at ground", name);
                const std::vector<Line> lines = parseLineTree(text, model_.faults);
                FieldSetReader(symbolTable_, definitions_, model_.faults)
                    .read(std::array{Block{&lines}}, world_.settings);
            }
        }
    }

    std::shared_ptr<const FieldSet> fieldSetOf(std::uint32_t index) {
        const FieldEntity& thing = things_[index];
        const std::string_view text = index == groundIndex ? std::string_view() : thing.text;
        const auto headed = blocksByThing_.find(index);
        auto& shared =
            fieldSets_[{text, thing.category, headed == blocksByThing_.end() ? none : index}];
        if (shared) {
            return shared;
        }
        Diagnostics faults;
        const std::vector<Line> lines = parseLineTree(text, faults);
        for (Diagnostic& fault : faults) {
            fault.entity = thing.id;
        }
        std::vector<Block> blocks =
            headed == blocksByThing_.end() ? std::vector<Block>() : headed->second;
        blocks.push_back({&lines, {thing.id}});
        Settings settings = world_.settings;
        settings[massSetting] = thing.isInhabitant() ? inhabitantsMass : settings[massSetting];
        FieldSet fieldSet =
            FieldSetReader(symbolTable_, definitions_, faults).read(blocks, std::move(settings));
        if (fieldSet.moves && thing.category <= ThingCategory::Fixed) {
            const Block& block = blocks.front();
            faults.push_back(
                {Severity::Error,
                 say("fields cannot move {}, so it may have only settings and charges",
                     inQuotes(thing.id)),
                 block.lines->empty() ? SourceLocation{1, 1} : block.lines->front().mark,
                 {},
                 block.source.owner});
            fieldSet = {.settings = fieldSet.settings, .charges = fieldSet.charges};
        }
        append(model_.faults, faults);
        return shared = std::make_shared<const FieldSet>(std::move(fieldSet));
    }

    /// Sorts the errors and removes duplicates, since a definition's error is found once for each
    /// use.
    void tidyFaults() {
        Diagnostics& faults = model_.faults;
        if (faults.empty()) { // After an error, unused-name warnings would only be noise.
            faults = symbolTable_.unusedNameWarnings();
        }
        const auto place = [](const Diagnostic& one) {
            return std::tie(one.entity, one.mark.line, one.mark.column);
        };
        std::ranges::stable_sort(faults, {}, place);
        faults.erase(std::ranges::unique(faults, {}, place).begin(), faults.end());
        faults.resize(std::min(faults.size(), maxFaults));
    }

    std::span<const FieldEntity> things_;
    SymbolTable symbolTable_;
    Definitions definitions_;
    Scope world_;
    std::map<std::uint32_t, std::vector<Block>> blocksByThing_;
    std::map<std::tuple<std::string_view, ThingCategory, std::uint32_t>,
             std::shared_ptr<const FieldSet>>
        fieldSets_;
    Model model_;
};

} // namespace

Model modelOf(std::span<const FieldEntity> things) {
    return WorldReader(things).read();
}

} // namespace populace::forces
