#include "operations/stock_accessories.h"

#include "asset/shapes.h"
#include "core/language.h"
#include "document/edit_target.h"
#include "operations/asset_use.h"
#include "operations/authoring.h"
#include "schema/lookup.h"
#include "storage/project_files.h"
#include "world/operations.h"

namespace populace {
namespace {

constexpr Colour leather = rgb(0x4a3324);

Mesh joinedMeshes(std::initializer_list<Mesh> pieces) {
    Mesh whole;
    for (const Mesh& piece : pieces) {
        append(whole, piece);
    }
    return whole;
}

// A hat's origin is the crown of the head.

Mesh sunHatMesh() {
    constexpr Colour straw = rgb(0xe3c77e);
    return joinedMeshes({cone({0, -0.07F, 0}, {0.5F, 0.1F, 0.5F}, straw, 20),
                         cylinder({0, -0.05F, 0}, {0.26F, 0.11F, 0.27F}, straw)});
}

Mesh topHatMesh() {
    constexpr Colour felt = rgb(0x2c2a30);
    return joinedMeshes({cylinder({0, -0.05F, 0}, {0.36F, 0.015F, 0.38F}, felt),
                         cylinder({0, -0.05F, 0}, {0.23F, 0.22F, 0.25F}, felt)});
}

Mesh capMesh() {
    constexpr Colour cloth = rgb(0xcf4f3c);
    const std::array<Ring, 4> dome{{{{0, -0.06F, 0}, {0.15F, 0.16F}},
                                    {{0, 0, 0}, {0.14F, 0.15F}},
                                    {{0, 0.045F, 0}, {0.1F, 0.11F}},
                                    {{0, 0.065F, 0}, {0.02F, 0.02F}}}};
    return joinedMeshes(
        {loft(dome, 14, cloth), cylinder({0, -0.06F, 0.16F}, {0.24F, 0.012F, 0.24F}, cloth)});
}

Mesh backpackMesh() {
    constexpr Colour canvas = rgb(0x5f8fc4);
    return joinedMeshes({box({0, -0.2F, -0.19F}, {0.28F, 0.38F, 0.16F}, canvas),
                         box({0, -0.17F, -0.29F}, {0.2F, 0.17F, 0.06F}, canvas)});
}

/// For the right hand of a T-pose, where -X is down once the arm hangs.
Mesh bagMesh(float length, float height, float thickness, Colour colour) {
    constexpr float grip = 0.08F;
    constexpr float handle = 0.06F;
    return joinedMeshes({box({-grip - handle / 2, -0.03F, 0}, {handle, 0.02F, 0.11F}, leather),
                         box({-grip - handle - height / 2, -0.02F - thickness / 2, 0},
                             {height, thickness, length}, colour)});
}

Record entryFor(const StockAccessory& accessory, const std::string& model) {
    const Accessory& settings = accessory.settings;
    Record entry{{{keyOf<&Accessory::model>(), model},
                  {keyOf<&Accessory::joint>(), settings.joint},
                  {keyOf<&Accessory::chance>(), 0.2},
                  {keyOf<&Accessory::group>(), settings.group}}};
    for (const Colour colour : settings.palette) {
        setAt(entry, PropertyPath{keyOf<&Accessory::palette>(), SIZE_MAX}, toText(colour));
    }
    return entry;
}

/// The id of the world's model that has this stored file, or else of one that `giving` now adds.
std::string modelFor(const World& world, const std::string& stem, const std::string& file,
                     Transaction& giving) {
    for (const auto& [handle, model] : world.all(Kind::Model)) {
        if (model->text(keyOf<&AssetEntry::file>()) == file) {
            return model->text(idKey);
        }
    }
    const std::string id =
        world.handleOf(stem) ? IdMaker(world, unseededRandom()).next(Kind::Model, stem) : stem;
    giving.edits.push_back(
        makeEdit(world.unusedHandle(Kind::Model, static_cast<std::uint32_t>(giving.edits.size())),
                 Record{{{idKey, id}, {keyOf<&AssetEntry::file>(), file}}}));
    return id;
}

} // namespace

const std::vector<StockAccessory>& stockAccessories() {
    static const std::vector<Colour> bright{rgb(0xcf4f3c), rgb(0x5f8fc4), rgb(0x8fae55),
                                            rgb(0xefb93f)};
    static const std::vector<StockAccessory> all{
        {"sun-hat", say("Sun hat"), sunHatMesh(), {.group = "hat"}},
        {"top-hat", say("Top hat"), topHatMesh(), {.group = "hat"}},
        {"cap", say("Cap"), capMesh(), {.group = "hat", .palette = bright}},
        {"backpack",
         say("Backpack"),
         backpackMesh(),
         {.joint = "chest", .group = "bag", .palette = bright}},
        {"briefcase",
         say("Briefcase"),
         bagMesh(0.4F, 0.29F, 0.08F, leather),
         {.joint = "rightHand", .group = "bag"}},
        {"shopping-bag",
         say("Shopping bag"),
         bagMesh(0.3F, 0.34F, 0.13F, bright.back()),
         {.joint = "rightHand", .group = "bag", .palette = bright}}};
    return all;
}

Result<Transaction> giveStockAccessories(const Document& document, const Selections& species,
                                         std::span<const StockAccessory* const> accessories) {
    const World& world = document.world();
    EditTargets editTargets = editTargetsOf(world, species);
    Transaction models;
    for (const StockAccessory* accessory : accessories) {
        const Result<std::string> file =
            storeAsset(document.project().file, accessory->id, {.mesh = accessory->mesh});
        if (!file) {
            return file.diagnostics();
        }
        const Record entry = entryFor(*accessory, modelFor(world, accessory->id, *file, models));
        for (EditTarget& editTarget : editTargets) {
            addAccessory(editTarget, entry);
        }
    }
    Transaction giving =
        transactionFor(world, editTargets, say("Dress {}", nameOf(world, species)));
    giving.edits.insert(giving.edits.begin(), models.edits.begin(), models.edits.end());
    return giving;
}

} // namespace populace
