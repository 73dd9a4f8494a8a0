#include "workbench/thumbnails.h"

#include "operations/gene_editing.h"
#include "schema/describe.h"

#include <QPainter>

namespace populace {
namespace {

QImage waveformImage(const Sound& sound, int pixels) {
    QImage image(pixels, pixels, QImage::Format_RGB32);
    image.fill(QColor(0x2b, 0x3a, 0x4a));
    QPainter painter(&image);
    painter.setPen(QColor(0x8f, 0xd0, 0xf0));
    const std::size_t each = sound.samples.size() / static_cast<std::size_t>(pixels);
    for (int x = 0; x < pixels && each > 0; ++x) {
        const auto [low, high] = std::ranges::minmax(
            std::span(sound.samples).subspan(static_cast<std::size_t>(x) * each, each));
        painter.drawLine(x, pixels / 2 + low * pixels / 65536, x,
                         pixels / 2 + high * pixels / 65536);
    }
    return image;
}

RenderScene figurePreview(SceneRenderer& sceneRenderer, const Profile& profile,
                          const Figure& figure, double seconds, Vec2 viewportSize) {
    const Camera camera{.eye = {0, 0.54F * profile.body.stature(), 6},
                        .heading = pi,
                        .halfAngle = std::atan(0.105F * profile.body.stature()),
                        .focusDistance = 6,
                        .viewportSize = viewportSize};
    const Roster roster{profile};
    return sceneRenderer.buildFigurePreview({roster, {&figure, 1}, seconds}, camera);
}

} // namespace

QImage thumbnailOf(const Document& document, SceneSync& sceneSync, Handle asset, int pixels) {
    const std::string& id = document.world().find(asset)->text(idKey);
    const auto found = document.project().assets.find(id);
    if (found == document.project().assets.end()) {
        return {};
    }
    if (asset.kind == Kind::Sound) {
        return waveformImage(found->second->sound, pixels);
    }
    SceneRenderer& sceneRenderer = sceneSync.sceneRenderer();
    const Vec2 viewportSize(static_cast<float>(pixels));
    if (asset.kind == Kind::Model) {
        return sceneRenderer.draw(
            SceneRenderer::buildModelPreview(found->second, viewportSize, sceneRenderer.look()),
            {pixels, pixels});
    }
    Record traits;
    if (asset.kind == Kind::Character) {
        setAt(traits, PropertyPath{keyOf<&Traits::looks, Species>(), keyOf<&Looks::character>()},
              id);
    }
    Profile profile = sampleProfile(traits, Random()[id]);
    Figure figure{.heading = radians(20)};
    double seconds = 0;
    if (asset.kind == Kind::Clip) {
        profile.clip = id;
        figure.action = Action::Perform;
        seconds = 0.4 * found->second->clips.front().seconds();
    }
    return sceneRenderer.draw(figurePreview(sceneRenderer, profile, figure, seconds, viewportSize),
                              {pixels, pixels});
}

} // namespace populace
