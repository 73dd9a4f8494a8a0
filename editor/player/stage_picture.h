#pragma once

#include "play/orbit.h"
#include "play/quality.h"
#include "play/soundscape.h"
#include "play/theatre.h"
#include "player/outing.h"

#include <QWidget>

namespace populace {

/// None of these changes what any agent senses.
enum class Outlook { ThirdPerson, FirstPerson, Free, TheirEyes };

/// An outing's picture and sound.
class StagePicture : public QWidget {
    Q_OBJECT
public:
    Outlook outlook() const { return outlook_; }
    void setOutlook(Outlook outlook);
    /// Whose eyes `TheirEyes` are.
    void setFollowed(Inhabitant one) { followed_ = one; }
    /// One of `qualities`, or none to adapt.
    void setQuality(std::optional<std::size_t> level) { dial_.fix(level); }
    Camera camera() const;

Q_SIGNALS:
    void outlookChanged();
    void remarked(const QString& message);

protected:
    /// `level` is the one of `qualities` to start from.
    StagePicture(Outing& outing, Theatre& theatre, std::size_t level);

    Outing& outing() const { return outing_; }
    Orbit& orbit() { return orbit_; }
    void setVolume(float volume) { soundscape_.mixer().setVolume(volume); }
    /// Over a picture of the world.
    virtual void paintOver(QPainter& painter, const Camera& camera) = 0;
    void paintEvent(QPaintEvent* event) override;

private:
    /// Whom the camera goes with, or `nobody`.
    Inhabitant ridden() const;
    void paintWorld(QPainter& painter);
    void paintNames(QPainter& painter, const Camera& camera, const Showing& showing) const;
    QString standingText() const;

    Outing& outing_;
    Theatre& theatre_;
    Animator animator_;
    Soundscape soundscape_{Mixer()};
    QualityDial dial_;
    Orbit orbit_;
    Outlook outlook_ = Outlook::ThirdPerson;
    Inhabitant followed_ = nobody;
};

/// A diagnostic's message, as a sentence.
QString asSentence(QString message);

} // namespace populace
