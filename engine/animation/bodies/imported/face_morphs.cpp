#include "bodies/imported/face_morphs.h"

#include "core/text.h"

#include <fmt/core.h>

#include <cctype>

namespace populace {
namespace {

/// A name stands for its left and right halves too.
struct NamedShape {
    std::string_view name;
    float weight = 1;
};

/// Shapes that show a cue together. It serves if the face has any of them.
using FaceRecipe = std::vector<NamedShape>;

// clang-format off

/// The recipes for each cue, the best first.
const std::map<FaceCue, std::vector<FaceRecipe>>& faceRecipes() {
    using enum FaceCue;
    static const std::map<FaceCue, std::vector<FaceRecipe>> recipes{
        {Happy, {{{"happy"}}, {{"joy"}}, {{"fclalljoy"}},
                 {{"mouthsmile", 0.8F}, {"cheeksquint", 0.4F}, {"eyesquint", 0.3F},
                  {"browouterup", 0.2F}, {"jawopen", 0.1F}},
                 {{"smile"}}}},
        {Adoring, {{{"relaxed"}}, {{"fun"}}, {{"fclallfun"}},
                   {{"mouthsmile", 0.65F}, {"browinnerup", 0.6F}, {"cheeksquint", 0.3F}}}},
        {Shy, {{{"shy"}}, {{"relaxed", 0.5F}}, {{"fun", 0.5F}}, {{"fclallfun", 0.5F}},
               {{"mouthsmile", 0.3F}, {"mouthpress", 0.5F}, {"browinnerup", 0.6F},
                {"eyeblink", 0.2F}}}},
        {Afraid, {{{"afraid"}}, {{"fear"}}, {{"surprised", 0.7F}, {"sad", 0.4F}, {"sorrow", 0.4F}},
                  {{"fclallsurprised", 0.7F}, {"fclallsorrow", 0.4F}},
                  {{"eyewide", 0.9F}, {"browinnerup"}, {"mouthstretch", 0.6F}, {"mouthfrown", 0.4F},
                   {"jawopen", 0.25F}}}},
        {Angry, {{{"angry"}}, {{"fclallangry"}},
                 {{"browdown"}, {"nosesneer", 0.6F}, {"eyesquint", 0.5F}, {"mouthfrown", 0.6F},
                  {"mouthpress", 0.4F}}}},
        {Surprised, {{{"surprised"}}, {{"fclallsurprised"}},
                     {{"eyewide"}, {"browinnerup", 0.8F}, {"browouterup"}, {"jawopen", 0.45F},
                      {"mouthfunnel", 0.25F}}}},
        {Sad, {{{"sad"}}, {{"sorrow"}}, {{"fclallsorrow"}},
               {{"browinnerup"}, {"mouthfrown", 0.9F}, {"mouthshruglower", 0.4F},
                {"eyeblink", 0.2F}}}},
        {Blink, {{{"blink"}}, {{"fcleyeclose"}}, {{"eyeblink"}}, {{"eyesclosed"}}}},
        {Aa, {{{"aa"}}, {{"a"}}, {{"fclmtha"}}, {{"visemeaa"}}, {{"vaa"}},
              {{"jawopen", 0.5F}, {"mouthlowerdown", 0.3F}}, {{"mouthopen"}}}},
        {Ih, {{{"ih"}}, {{"i"}}, {{"fclmthi"}}, {{"visemei"}}, {{"vih"}},
              {{"jawopen", 0.12F}, {"mouthstretch", 0.45F}, {"mouthlowerdown", 0.3F}}}},
        {Ou, {{{"ou"}}, {{"u"}}, {{"fclmthu"}}, {{"visemeu"}}, {{"vou"}},
              {{"jawopen", 0.1F}, {"mouthpucker", 0.7F}}}},
        {Ee, {{{"ee"}}, {{"e"}}, {{"fclmthe"}}, {{"visemee"}}, {{"ve"}},
              {{"jawopen", 0.25F}, {"mouthstretch", 0.35F}}}},
        {Oh, {{{"oh"}}, {{"o"}}, {{"fclmtho"}}, {{"visemeo"}}, {{"voh"}},
              {{"jawopen", 0.35F}, {"mouthfunnel", 0.6F}}}},
        {LookLeft, {{{"lookleft"}}, {{"eyelookoutleft"}, {"eyelookinright"}}}},
        {LookRight, {{{"lookright"}}, {{"eyelookinleft"}, {"eyelookoutright"}}}},
        {LookUp, {{{"lookup"}}, {{"eyelookup"}}}},
        {LookDown, {{{"lookdown"}}, {{"eyelookdown"}}}},
    };
    return recipes;
}

// clang-format on

/// `eyeblinkleft` for `blendShape1.eyeBlink_L`.
std::string plainShapeName(std::string_view given) {
    std::string name = lowerCase(given);
    if (name.ends_with("_l") || name.ends_with(".l") || name.ends_with("_r") ||
        name.ends_with(".r")) {
        name.replace(name.size() - 2, 2, name.back() == 'l' ? "left" : "right");
    }
    const std::size_t vroid = name.find("fcl_");
    name.erase(0, vroid != std::string::npos ? vroid : name.find_last_of(".:") + 1);
    std::erase_if(name, [](unsigned char it) { return it < 0x80 && std::isalnum(it) == 0; });
    return name;
}

/// The morph targets under each plain name. A VRM's expression hides those that share its name.
std::map<std::string, std::vector<MorphWeight>> shapesByName(const Asset& asset) {
    std::map<std::string, std::vector<MorphWeight>> shapes;
    for (std::uint32_t morph = 0; morph < asset.morphs.size(); ++morph) {
        if (!asset.morphs[morph].offsets.empty()) {
            shapes[plainShapeName(asset.morphs[morph].name)].push_back({morph, 1});
        }
    }
    for (const MorphPreset& preset : asset.expressions) {
        if (!preset.weights.empty()) {
            shapes[plainShapeName(preset.name)] = preset.weights;
        }
    }
    return shapes;
}

} // namespace

std::vector<MorphWeight> findFaceMorphs(const Asset& asset, FaceCue cue) {
    const auto shapes = shapesByName(asset);
    const auto recipes = faceRecipes().find(cue);
    std::vector<MorphWeight> morphs;
    const auto take = [&](const std::string& name, float weight) {
        const auto found = shapes.find(name);
        if (found != shapes.end()) {
            addScaled(morphs, found->second, weight);
        }
        return found != shapes.end();
    };
    for (std::size_t i = 0;
         recipes != faceRecipes().end() && i < recipes->second.size() && morphs.empty(); ++i) {
        for (const auto& [name, weight] : recipes->second[i]) {
            if (const std::string whole(name); !take(whole, weight)) {
                take(whole + "left", weight);
                take(whole + "right", weight);
            }
        }
    }
    return morphs;
}

std::vector<MorphWeight> morphsNamed(const Asset& asset, const std::string& name) {
    if (const auto preset = std::ranges::find(asset.expressions, name, &MorphPreset::name);
        preset != asset.expressions.end() && !preset->weights.empty()) {
        return preset->weights;
    }
    std::vector<MorphWeight> morphs;
    for (std::uint32_t morph = 0; morph < asset.morphs.size(); ++morph) {
        if (morphLabel(asset, morph) == name) {
            morphs.push_back({morph, 1});
        }
    }
    return morphs;
}

std::string morphLabel(const Asset& asset, std::size_t morph) {
    const std::string& name = asset.morphs[morph].name;
    return name.empty() ? fmt::format("#{}", morph) : name;
}

void addScaled(std::vector<MorphWeight>& to, std::span<const MorphWeight> more, float scale) {
    for (const auto& [morph, weight] : more) {
        to.push_back({morph, weight * scale});
    }
}

} // namespace populace
