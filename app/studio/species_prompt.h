#pragma once

#include "document/document.h"

#include <QDialog>

class QLineEdit;
class QListWidget;

namespace fauna {

/// Asks for a new species' name and body plan. It offers the pack's kits, then those that only `lender` has.
class SpeciesPrompt : public QDialog {
    Q_OBJECT
public:
    SpeciesPrompt(const Document& document, const Pack& lender, const std::string& proposedKit,
                  QWidget* parent);

    [[nodiscard]] std::string name() const;
    [[nodiscard]] std::string kit() const;

private:
    void offerKits(const Pack& owner, const Catalog& pictures, const QString& tip);

    QLineEdit* m_name;
    QListWidget* m_kits;
    Names m_offered;
};

} // namespace fauna
