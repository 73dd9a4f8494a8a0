#include "film/data_passes.h"

#include "figures/animator.h"

#include <QJsonDocument>
#include <QJsonObject>

#include <unordered_set>

namespace populace {
namespace {

std::span<const QRgb> rowOfPixels(const QImage& image, int y) {
    return {reinterpret_cast<const QRgb*>(image.constScanLine(y)),
            static_cast<std::size_t>(image.width())};
}

} // namespace

QImage depthPassOf(const QImage& drawn) {
    QImage depths(drawn.size(), QImage::Format_Grayscale16);
    for (int y = 0; y < drawn.height(); ++y) {
        std::ranges::transform(rowOfPixels(drawn, y),
                               reinterpret_cast<std::uint16_t*>(depths.scanLine(y)),
                               [](QRgb pixel) {
                                   const auto depth = static_cast<std::uint16_t>(pixel);
                                   return depth == 0 ? std::uint16_t{UINT16_MAX} : depth;
                               });
    }
    return depths;
}

QImage idPassOf(QImage drawn, const Roster& roster) {
    std::unordered_set<QRgb> seen;
    for (int y = 0; y < drawn.height(); ++y) {
        const std::span row = rowOfPixels(drawn, y);
        seen.insert(row.begin(), row.end());
    }
    QJsonObject colours;
    for (const Profile& profile : roster) {
        if (const Colour colour = idColourOf(profile.id);
            seen.contains(qRgb(colour.red, colour.green, colour.blue))) {
            colours[QString::fromStdString(profile.id)] = QString::fromStdString(toText(colour));
        }
    }
    drawn.setText("ids", QJsonDocument(colours).toJson(QJsonDocument::Compact));
    return drawn;
}

} // namespace populace
