#include "figures/figurines.h"

#include "asset/gestures.h"

namespace populace {
namespace {

/// Each pose is a mesh on the graphics card.
constexpr std::size_t mostPoses = 240;

Moment momentOf(const Asset& asset, const Showing& showing, const Manners& manners,
                Inhabitant one) {
    const Figure& figure = showing.figures[one];
    const auto gesturing = manners.gestureOf(one);
    if (!gesturing) {
        return gaitAt(asset, lengthSquared(figure.velocity) > square(0.2F), showing.seconds);
    }
    const std::vector<NamedGesture>& own = asset.gestureTable.gestures;
    const std::string& stock = gestureNames().at(static_cast<std::size_t>(gesturing->gesture)).key;
    const NamedGesture* gesture = figure.ownGesture > 0 && figure.ownGesture <= own.size()
                                      ? &own[figure.ownGesture - 1U]
                                      : findGesture(asset.gestureTable, stock);
    return gestureAt(asset, gesture != nullptr ? *gesture : NamedGesture{.stock = stock},
                     std::max(showing.seconds - gesturing->began, 0.0));
}

} // namespace

void Figurines::take(const Project& project) {
    std::erase_if(worn_, [&](const auto& known) {
        return !project.assets.contains(known.first) ||
               project.assets.at(known.first) != known.second.asset;
    });
    for (const auto& [id, asset] : project.assets) {
        const bool humanoid = project.world.find(Kind::Character, id) != nullptr;
        if (humanoid || project.world.find(Kind::Model, id) != nullptr) {
            worn_.try_emplace(id, Worn{asset, humanoid});
        }
    }
}

const Pieces& Figurines::piecesAt(Worn& worn, const Moment& moment) {
    const std::pair key(moment.clip, std::lround(moment.frame));
    if (!worn.poses.contains(key)) {
        if (++poses_ > mostPoses) {
            poses_ = 0;
            std::ranges::for_each(worn_, [](auto& one) { one.second.poses.clear(); });
        }
        Skin skin{posedMesh(*worn.asset, {key.first, static_cast<double>(key.second)})};
        skin.bindings.resize(skin.mesh.vertices.size());
        worn.poses[key] = piecesOf(skin, 0, worn.asset->images, true);
    }
    return worn.poses[key];
}

bool Figurines::draw(const Showing& showing, const Manners& manners, Inhabitant one,
                     Picture& picture) {
    const Figure& figure = showing.figures[one];
    const Profile& profile = showing.roster[one];
    const std::string& id = profile.style->looks.character;
    const auto found = id.empty() ? worn_.end() : worn_.find(id);
    if (found == worn_.end()) {
        return false;
    }
    Worn& worn = found->second;
    const Moment moment = momentOf(*worn.asset, showing, manners, one);
    const bool hasMocap =
        figure.action == Action::Perform || profile.style->animation != Animation();
    if (worn.humanoid && (moment.clip == noClip || (hasMocap && figure.ownGesture == 0))) {
        return false;
    }
    if (worn.height == 0) {
        worn.height = tiny;
        for (const Vertex& vertex : worn.asset->mesh.vertices) {
            worn.height = std::max(worn.height, vertex.position.y);
        }
    }
    // A model keeps its own size at the usual height, and a character is as tall as its body.
    const float scale = profile.body.stature() * heightFactor(profile.genes) /
                        (worn.humanoid ? worn.height : Body().height);
    const Instance instance{figure.position,
                            figure.heading,
                            scale,
                            scale,
                            static_cast<float>(picture.joints.size()),
                            one == showing.selected ? 1.F : 0.F};
    Affine sway(glm::mat3_cast(moment.sway.rotation));
    sway[3] = moment.sway.translation;
    picture.joints.push_back(sway);
    for (const auto& piece : piecesAt(worn, moment)) {
        picture.troops.push_back({piece, {instance}, {instance}});
    }
    return true;
}

} // namespace populace
