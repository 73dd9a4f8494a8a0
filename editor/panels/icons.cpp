#include "panels/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <map>

namespace populace {
namespace {

/// Strokes on a 16 × 16 square, separated by semicolons. Each is a letter and numbers: `l` a line
/// through points, `f` a filled polygon, and `o` or `d` a ring or a dot by its centre and radius.
struct IconDrawing {
    const char* strokes = "";
    QRgb colour = 0; ///< 0 uses the text colour.
};

// clang-format off
const QHash<QString, IconDrawing> iconDrawings = {
    {"new", {"l 9 2 3 2 3 14 13 14 13 6 9 2 9 6 13 6"}},
    {"open", {"l 2 13 2 3 6 3 7.5 5 13 5 13 7; l 2 13 4.5 7 15 7 12.5 13 2 13"}},
    {"save", {"l 2 2 12 2 14 4 14 14 2 14 2 2; l 5 2 5 6 10 6 10 2; l 5 14 5 10 11 10 11 14"}},
    {"import", {"l 8 2 8 10; l 5 7 8 10 11 7; l 2 10 2 14 14 14 14 10"}},
    {"publish", {"o 8 8 6.5; l 1.5 8 14.5 8; "
                 "l 8 1.5 5.5 4.5 5 8 5.5 11.5 8 14.5 10.5 11.5 11 8 10.5 4.5 8 1.5"}},
    {"undo", {"l 5.5 2.5 2 6 5.5 9.5; l 2 6 10 6 12.5 7 14 9.5 12.5 12 10 13 6 13"}},
    {"redo", {"l 10.5 2.5 14 6 10.5 9.5; l 14 6 6 6 3.5 7 2 9.5 3.5 12 6 13 10 13"}},
    {"cut", {"o 4.5 12 2; o 11.5 12 2; l 5.5 10 11 2; l 10.5 10 5 2"}},
    {"copy", {"l 6 6 14 6 14 14 6 14 6 6; l 4 10 2 10 2 2 10 2 10 4"}},
    {"paste", {"l 5 3 3 3 3 14 13 14 13 3 11 3; l 5.5 2 10.5 2 10.5 5 5.5 5 5.5 2"}},
    {"delete", {"l 2 4 14 4; l 4 4 5 14 11 14 12 4; l 6 4 6 2 10 2 10 4"}},
    {"shown", {"l 1 8 4 5 8 3.8 12 5 15 8 12 11 8 12.2 4 11 1 8; d 8 8 1.6"}},
    {"hide", {"l 1 7 4 10 8 11 12 10 15 7; l 4 10 3 12.5; l 8 11 8 14; l 12 10 13 12.5"}},
    {"lock", {"f 3.5 8 12.5 8 12.5 14 3.5 14; l 5 8 5 4 6.5 2.3 9.5 2.3 11 4 11 8"}},
    {"unlocked", {"l 3.5 8 12.5 8 12.5 14 3.5 14 3.5 8; l 5 8 5 4 6.5 2.3 9.5 2.3 11 4"}},
    {"move", {"l 8 1 8 15; l 1 8 15 8; l 6 3 8 1 10 3; l 6 13 8 15 10 13; l 3 6 1 8 3 10; "
              "l 13 6 15 8 13 10"}},
    {"turn", {"l 13 10.5 11 13 8 14 4.5 12.8 2.3 9.5 2.6 5.8 5 3.2 8.5 2.5 13 5.5; "
              "l 13.5 2 13.5 6 9.5 6"}},
    {"scale", {"l 2 9 7 9 7 14 2 14 2 9; l 8 8 14 2; l 9.5 2 14 2 14 6.5"}},
    {"snap", {"l 3 2 3 10 4.5 13 8 14 11.5 13 13 10 13 2 10 2 10 9.5 8 11 6 9.5 6 2 3 2"}},
    {"addAgent", {"o 8 3.5 2; l 8 6 8 10 5.5 15; l 8 10 10.5 15; l 4.5 9 8 6.8 11.5 9"}},
    {"addPopulation", {"o 5 5 2; o 11.5 5.5 1.6; l 1 14 2 10 5 9 8 10 9 14; "
                       "l 10.5 9.5 14 10 15 14"}},
    {"addSpecies", {"o 4 4 2.2; o 12 7 2.2; o 5.5 12.5 2.2; l 6.2 4.8 9.8 6.2; l 10.2 8.5 7.3 11"}},
    {"paint", {"l 14.5 1.5 7.5 8.5; f 6.5 8 8 9.5 7 13 2 14.5 3.5 9.5"}},
    {"erase", {"l 6 14 2 10 10 2 15 7 8 14 6 14; l 5.5 6.5 10.5 11.5; l 8 14 14 14"}},
    {"addWall", {"l 1 3 15 3 15 13 1 13 1 3; l 1 8 15 8; l 8 3 8 8; l 4.5 8 4.5 13; "
                 "l 11.5 8 11.5 13"}},
    {"route", {"d 2.5 13 1.2; d 6 4.5 1.2; d 10.5 11 1.2; d 13.5 3 1.2; "
               "l 2.5 13 6 4.5 10.5 11 13.5 3"}},
    {"addProp", {"l 8 1.5 14 4.5 14 11.5 8 14.5 2 11.5 2 4.5 8 1.5; l 2 4.5 8 7.5 14 4.5; "
                 "l 8 7.5 8 14.5"}},
    {"addEmitter", {"l 2 6 5 6 9 2.5 9 13.5 5 10 2 10 2 6; l 12 5 13.5 8 12 11"}},
    {"addLamp", {"o 8 6.5 4; l 6 10 6 13 10 13 10 10; l 7 15 9 15"}},
    {"entry", {"l 7 2 14 2 14 14 7 14; l 1 8 10 8; l 7 5 10 8 7 11"}},
    {"frame", {"l 2 6 2 2 6 2; l 10 2 14 2 14 6; l 14 10 14 14 10 14; l 6 14 2 14 2 10; "
               "d 8 8 1.2"}},
    {"play", {"f 4 2.5 13.5 8 4 13.5", 0x3aa05a}},
    {"simulate", {"l 4 2.5 13.5 8 4 13.5 4 2.5", 0x3aa05a}},
    {"playFromHere", {"f 6 2.5 14.5 8 6 13.5; l 2 2.5 2 13.5", 0x3aa05a}},
    {"pause", {"f 3.5 3 6 3 6 13 3.5 13; f 10 3 12.5 3 12.5 13 10 13", 0xd8962a}},
    {"step", {"f 3 3 10 8 3 13; l 13 3 13 13", 0xd8962a}},
    {"stop", {"f 3.5 3.5 12.5 3.5 12.5 12.5 3.5 12.5", 0xd0503c}},
    {"stepBack", {"f 13 3 6 8 13 13; l 3 3 3 13", 0xd8962a}},
    {"resume", {"l 2 8 7 8 10 12.5 14.5 12.5; l 12.5 10.5 14.5 12.5 12.5 14.5; "
                "l 7 8 14 4", 0x3aa05a}},
    {"retake", {"l 3 10.5 5 13 8 14 11.5 12.8 13.7 9.5 13.4 5.8 11 3.2 7.5 2.5 3 5.5; "
                "l 2.5 2 2.5 6 6.5 6; d 8 8.3 1.3"}},
    {"bookmark", {"l 4 2 12 2 12 14 8 10.5 4 14 4 2"}},
    {"standIn", {"o 6 3.5 2; l 6 6 6 10 3.5 15; l 6 10 8.5 15; l 10 3.5 15 1.5; l 10 4.5 15 6.5"}},
    {"measure", {"l 1 11 11 1 15 5 5 15 1 11; l 4 8 6 10; l 6.5 5.5 8 7; l 9 3 11 5"}},
    {"overlays", {"o 6 8 4.5; o 10 8 4.5"}},
    {"folded", {"l 6 3.5 10.5 8 6 12.5"}},
    {"unfolded", {"l 3.5 6 8 10.5 12.5 6"}},
    {"search", {"o 6.8 6.8 4; l 10 10 14 14"}},
    {"close", {"l 4 4 12 12; l 12 4 4 12"}},
    {"warning", {"l 8 2 15 14 1 14 8 2; l 8 6.5 8 9.5; d 8 11.8 0.3", 0xd8962a}},
    {"folder", {"f 2 13 2 3.5 6 3.5 7.5 5.5 14 5.5 14 13", 0x6f9fd8}},
    {"clip", {"o 9.5 3 1.7; l 8.5 5.5 7 9.5 10 11.5 10 15; l 7 9.5 5 13 2 13; l 4 7.5 8.5 5.5 11 8 14 7"}},
    {"character", {"o 8 5 3; l 2.5 14.5 3.5 11 8 9.8 12.5 11 13.5 14.5 2.5 14.5"}},
    {"area", {"l 2 5 10 2.5 14 9 9 14 3 11.5 2 5"}},
    {"link", {"l 5 1.5 5 14.5; l 11 1.5 11 14.5; l 5 4.5 11 4.5; l 5 8 11 8; l 5 11.5 11 11.5"}},
    {"addCounter", {"l 8 1.5 8 14.5; l 2 8 14 8; l 11.5 5.5 14 8 11.5 10.5"}},
    {"addCamera", {"l 1.5 4.5 10 4.5 10 12 1.5 12 1.5 4.5; l 10 7 14.5 4.5 14.5 12 10 9.5"}},
    {"keyView", {"f 8 3 13 8 8 13 3 8", 0xd8962a}},
    {"lookThrough", {"l 1.5 3.5 14.5 3.5 14.5 12.5 1.5 12.5 1.5 3.5; o 8 8 2.3"}},
    {"addShot", {"l 2 7 14 7 14 14 2 14 2 7; l 2 7 1.5 4.5 13 2 13.5 4.2 2 7"}},
    {"render", {"l 2 2.5 14 2.5 14 13.5 2 13.5 2 2.5; f 6.5 5.5 10.5 8 6.5 10.5"}},
    {"exportRun", {"l 8 10 8 2; l 5 5 8 2 11 5; l 2 10 2 14 14 14 14 10"}},
    {"mind", {"o 8 6.5 4.8; d 3.5 13 0.6; d 6 6.5 0.3; d 8 6.5 0.3; d 10 6.5 0.3"}},
    {"activity", {"l 8 1.5 9.9 6 14.5 6.3 11 9.4 12.1 14 8 11.5 3.9 14 5 9.4 1.5 6.3 6.1 6 8 1.5"}},
    {"source", {"l 7 2 2 2 2 14 7 14; l 6 8 15 8; l 12 5 15 8 12 11"}},
    {"walkway", {"l 1.5 5 14 5; l 11.5 2.5 14 5 11.5 7.5; l 14.5 11 2 11; l 4.5 8.5 2 11 4.5 13.5"}},
    {"possess", {"o 8 8 5; d 8 8 1.2; l 8 1 8 4; l 8 12 8 15; l 1 8 4 8; l 12 8 15 8"}},
};
// clang-format on

class LineIconEngine : public QIconEngine {
public:
    explicit LineIconEngine(const IconDrawing& drawing) : drawing_(drawing) {}

    QIconEngine* clone() const override { return new LineIconEngine(drawing_); }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

    void paint(QPainter* painter, const QRect& place, QIcon::Mode mode,
               QIcon::State /*state*/) override {
        const QPalette palette = QGuiApplication::palette();
        const QColor colour = mode == QIcon::Disabled
                                  ? palette.color(QPalette::Disabled, QPalette::Text)
                              : mode == QIcon::Selected ? palette.highlightedText().color()
                              : drawing_.colour != 0    ? QColor(drawing_.colour)
                                                        : palette.text().color();
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(place.topLeft());
        painter->scale(place.width() / 16.0, place.height() / 16.0);
        painter->setPen(QPen(colour, 1.25, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const QString& stroke : QString(drawing_.strokes).split("; ")) {
            painter->setBrush(stroke.front() == 'f' || stroke.front() == 'd' ? QBrush(colour)
                                                                             : QBrush());
            draw(*painter, stroke.split(' '));
        }
        painter->restore();
    }

private:
    static void draw(QPainter& painter, const QStringList& words) {
        QPolygonF points;
        for (qsizetype i = 1; i + 1 < words.size(); i += 2) {
            points << QPointF(words[i].toDouble(), words[i + 1].toDouble());
        }
        if (words.front() == "l") {
            painter.drawPolyline(points);
        } else if (words.front() == "f") {
            painter.drawPolygon(points);
        } else {
            painter.drawEllipse(points.front(), words.back().toDouble(), words.back().toDouble());
        }
    }

    IconDrawing drawing_;
};

} // namespace

QIcon iconNamed(const QString& name) {
    return iconDrawings.contains(name) ? QIcon(new LineIconEngine(iconDrawings[name])) : QIcon();
}

QIcon iconOfKind(Kind kind) {
    constexpr QRgb people = 0xe08a3c;
    constexpr QRgb scenery = 0x5b9bd5;
    constexpr QRgb street = 0x4caf6e;
    constexpr QRgb film = 0xa97fe0;
    constexpr QRgb files = 0xc4a232;
    static const std::map<Kind, std::pair<const char*, QRgb>> drawings{
        {Kind::Settings, {"publish", 0}},        {Kind::Clip, {"clip", files}},
        {Kind::Model, {"addProp", files}},       {Kind::Character, {"character", files}},
        {Kind::Sound, {"addEmitter", files}},    {Kind::Wall, {"addWall", scenery}},
        {Kind::Prop, {"addProp", scenery}},      {Kind::Emitter, {"addEmitter", scenery}},
        {Kind::Lamp, {"addLamp", scenery}},      {Kind::Area, {"area", scenery}},
        {Kind::Link, {"link", scenery}},         {Kind::Counter, {"addCounter", street}},
        {Kind::Camera, {"addCamera", film}},     {Kind::Shot, {"addShot", film}},
        {Kind::Fix, {"character", film}},        {Kind::Mind, {"mind", people}},
        {Kind::Species, {"addSpecies", people}}, {Kind::Activity, {"activity", street}},
        {Kind::Source, {"source", street}},      {Kind::Sink, {"entry", street}},
        {Kind::Walkway, {"walkway", street}},    {Kind::Population, {"addPopulation", people}},
        {Kind::Agent, {"addAgent", people}}};
    const auto& [name, colour] = drawings.at(kind);
    return QIcon(new LineIconEngine({iconDrawings[name].strokes, colour}));
}

} // namespace populace
