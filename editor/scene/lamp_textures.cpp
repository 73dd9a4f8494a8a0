#include "scene/lamp_textures.h"

#include "scene/light_clusters.h"

#include <Qt3DRender/QAbstractTexture>

namespace populace {
namespace {

/// Its dot product with a direction from the light, and 1, rises from 0 to 1 across the cone's
/// edge.
glm::vec4 falloffOf(const Light& light) {
    if (!light.cone) {
        return {0, 0, 0, 1};
    }
    const float outer = std::cos(light.cone->outer);
    return glm::vec4(light.cone->axis, -outer) /
           std::max(std::cos(light.cone->inner) - outer, 1e-5F);
}

} // namespace

LampTextures::LampTextures(Qt3DCore::QNode* owner)
    : lamps(owner, TexelFormat::Vector), clusters(owner, TexelFormat::Number),
      shadows(owner, TexelFormat::Depth) {
    setToCompareDepths(*shadows.texture());
}

bool LampTextures::update(const RenderScene& scene) {
    const std::vector<Light> lights = lightsInView(scene.lights, scene.camera);
    isEmpty_ = lights.empty();
    if (isEmpty_) {
        return false;
    }
    const std::size_t revision = cubes_.revision();
    const std::vector<int> slots = cubes_.update(lights, scene.batches);
    const float exposure = std::exp2(scene.atmosphere.exposure);
    std::vector<glm::vec4> table(3 * maxLightsInView);
    for (std::size_t i = 0; i < lights.size(); ++i) {
        const Light& light = lights[i];
        table[i] = {light.position, 1 / light.range};
        table[maxLightsInView + i] = {light.colour * light.strength * exposure,
                                      i < slots.size() ? slots[i] : -1};
        table[2 * maxLightsInView + i] = falloffOf(light);
    }
    const std::vector<float> lists = clusterLights(lights, scene.camera);
    const std::array resized{
        lamps.set(std::as_bytes(std::span(table)), maxLightsInView),
        clusters.set(std::as_bytes(std::span(lists)), clusterColumns * clusterSize),
        revision != cubes_.revision() &&
            shadows.set(std::as_bytes(cubes_.atlas()), LampShadows::width)};
    return std::ranges::count(resized, true) > 0;
}

} // namespace populace
