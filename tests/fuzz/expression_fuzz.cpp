#include "expr/parse.h"
#include "harness.h"
#include "sdk/fields.h"
#include "vocabulary/senses.h"

namespace populace::fuzz::expression_target {
namespace {

void asExpression(std::string_view text) {
    const auto countNames = [](std::span<const std::string> names) -> Result<std::uint32_t> {
        return static_cast<std::uint32_t>(names.size());
    };
    static const std::vector<expr::Symbol> symbols = {{"d", expr::length, 0},
                                                      {"time", expr::duration, 1},
                                                      {"chance", expr::boolean, 2, expr::ratio},
                                                      {"sees", expr::boolean, 3, {}, countNames}};
    if (const auto expression = expr::parse(text, symbols)) {
        (*expression)(std::array{2.F, -90.F, 0.F, 1.F});
    }
}

/// Renaming reads texts too, mistakes and all. With no new id it changes nothing.
void renameIn(std::string_view text, decltype(IdRenamer::renamed) renamed) {
    require(renamed(text, [](const std::string&) { return std::nullopt; }) == text,
            std::string(text));
    renamed(text, [](const std::string& name) { return name + "'s, too"; });
}

/// The notation of force fields is statements made of expressions.
void asForces(std::string_view text) {
    static const Plugins plugins = pluginsOf("forces");
    renameIn(text, plugins.fieldNotation()->renamed);
    using Sort = FieldEntity::Category;
    const std::size_t join = std::min(text.find('\f'), text.size());
    const std::string own(text.substr(0, join));
    const std::string shared(text.substr(std::min(join + 1, text.size())));
    const std::vector<FieldEntity> things = {
        {"", shared, Sort::Ground, {0, 0, 0}, 0, {20, 0, 20}},
        {"ball", own, Sort::Prop, {0, 0.3F, 0}, 0, Vec3(0.25F)},
        {"mira", own, Sort::Walker, {0.5F, 0.9F, 0}, 0, {0.3F, 0.9F, 0.3F}},
        {"avatars", "", Sort::Walker, {0, 0.9F, 0}, 0, {0.3F, 0.9F, 0.3F}}};
    const auto fields = plugins.fieldNotation()->read(things);
    std::vector<PhysicsState> movers = {fields->start(0), fields->start(1), fields->start(2)};
    std::vector<ClampRecord> clampings;
    for (const double now : {0.0, 1.0}) {
        const FieldTick tick{movers, clampings, now, 1.F / 30};
        fields->intend(tick);
        fields->advance(tick);
    }
    fields->curves(1);
}

} // namespace

/// After a form feed comes the world's text of forces, and before it a thing's own.
POPULACE_FUZZ_TARGET(bytes) {
    asExpression(bytes);
    renameIn(bytes, formulaRenamer().renamed);
    asForces(bytes);
}

} // namespace populace::fuzz::expression_target
