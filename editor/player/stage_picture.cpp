#include "player/stage_picture.h"

#include "play/heads_up.h"
#include "play/viewpoints.h"

#include <QPainter>

namespace populace {

QString asSentence(QString message) {
    if (!message.isEmpty()) {
        message[0] = message[0].toUpper();
    }
    return message.isEmpty() || message.back().isPunct() ? message
                                                         : StagePicture::tr("%1.").arg(message);
}

StagePicture::StagePicture(Outing& outing, Theatre& theatre, std::size_t level)
    : outing_(outing), theatre_(theatre), dial_(level) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&outing, &Outing::advanced, this, qOverload<>(&QWidget::update));
    connect(&outing, &Outing::refurnished, this, [this](bool scenery) {
        theatre_.takeAssets(outing_.project());
        if (scenery) {
            theatre_.takeScenery(outing_.project(), outing_.state());
        }
    });
    connect(&outing, &Outing::recast, this, [this] {
        animator_.reset();
        followed_ = nobody;
    });
    connect(&outing, &Outing::shoved, this,
            [this](Inhabitant one, Vec2 push) { animator_.shove(one, push); });
    if (const auto& silence = soundscape_.mixer().silence()) {
        QTimer::singleShot(0, this, [this, why = QString::fromStdString(*silence)] {
            Q_EMIT remarked(tr("Playing without sound: %1.").arg(why));
        });
    }
}

void StagePicture::setOutlook(Outlook outlook) {
    if (outlook == Outlook::Free && outlook_ != outlook && outing_.underWay()) {
        orbit_.frame(outing_.showing().eyesOf(outing_.own()), 6);
    }
    outlook_ = outlook;
    Q_EMIT outlookChanged();
}

Inhabitant StagePicture::ridden() const {
    const std::span<const Figure> figures = outing_.showing().figures;
    const bool follows = outlook_ == Outlook::TheirEyes && followed_ < figures.size() &&
                         figures[followed_].mode != Mode::Absent;
    return outlook_ == Outlook::Free ? nobody : follows ? followed_ : outing_.own();
}

Camera StagePicture::camera() const {
    const Vec2 picture(width(), height());
    const Inhabitant one = ridden();
    if (one == nobody) {
        return orbit_.camera(picture);
    }
    const Showing showing = outing_.showing();
    Camera camera = firstPerson(showing.figures[one], showing.roster[one]);
    camera.picture = picture;
    if (one == outing_.own()) {
        outing_.controls().aim(camera);
    }
    return outlook_ == Outlook::ThirdPerson
               ? thirdPerson(camera, showing.figures[one], showing.roster[one], outing_.scenery())
               : camera;
}

QString StagePicture::standingText() const {
    using enum net::Standing::Stage;
    const net::Standing& standing = outing_.standing();
    QString fault = asSentence(QString::fromStdString(standing.fault));
    switch (standing.stage) {
    case Dialling:
        return tr("Calling the server…");
    case Unpublished:
        return tr("Nothing is published on this server yet. You will come in when something is.");
    case Fetching:
        return tr("Fetching the world: %1%").arg(qRound(100 * standing.share));
    case Redialling:
        return fault + '\n' + tr("Calling again…");
    case Over:
        return fault;
    default:
        return outing_.underWay() ? QString() : tr("Coming in…");
    }
}

void StagePicture::paintEvent(QPaintEvent* /*event*/) {
    QElapsedTimer drawing;
    drawing.start();
    QPainter painter(this);
    if (outing_.underWay()) {
        paintWorld(painter);
        dial_.note(static_cast<double>(drawing.nsecsElapsed()) * 1e-9);
    } else {
        painter.fillRect(rect(), QColor(0x4a, 0x55, 0x62));
    }
    if (const QString text = standingText(); !text.isEmpty()) {
        painter.setRenderHint(QPainter::Antialiasing);
        paintCaption(painter, text, QRectF(rect()).center(), 0.7F * static_cast<float>(width()));
    }
}

void StagePicture::paintWorld(QPainter& painter) {
    Showing showing = outing_.showing();
    showing.hidden = outlook_ == Outlook::ThirdPerson ? nobody : ridden();
    showing.selected =
        outlook_ == Outlook::TheirEyes || followed_ >= showing.figures.size() ? nobody : followed_;
    const Camera eye = camera();
    const QImage image = theatre_.draw(theatre_.stage(showing, animator_, eye, dial_.quality()),
                                       size() * devicePixelRatioF());
    soundscape_.update(showing, animator_, theatre_.repertoire(), {eye.eye, eye.heading, eye.pitch},
                       outing_.state().emitters, outing_.project().assets);
    if (!paintPicture(painter, rect(), image)) {
        return;
    }
    paintNames(painter, eye, showing);
    paintMoods(painter, eye, showing, outing_.scenery());
    paintOver(painter, eye);
}

void StagePicture::paintNames(QPainter& painter, const Camera& camera,
                              const Showing& showing) const {
    constexpr float legibleWithin = 25;
    for (Inhabitant one = 0; one < showing.figures.size(); ++one) {
        if (showing.figures[one].mode != Mode::Visitor || one == outing_.own() ||
            one == showing.hidden) {
            continue;
        }
        const Vec3 above = showing.eyesOf(one) + Vec3(0, 0.45F, 0);
        const auto pixel = camera.pixelOf(above);
        if (pixel && glm::distance(above, camera.eye) < legibleWithin &&
            outing_.scenery().hider(camera.eye, above) == nullptr) {
            // Just under where its speech goes.
            const QRectF room(pixel->x - 150, pixel->y + 6, 300, 40);
            const QString name = QString::fromStdString(showing.roster[one].shownName());
            painter.setPen(QColor(30, 26, 24));
            painter.drawText(room.translated(1, 1), Qt::AlignHCenter, name);
            painter.setPen(Qt::white);
            painter.drawText(room, Qt::AlignHCenter, name);
        }
    }
}

} // namespace populace
