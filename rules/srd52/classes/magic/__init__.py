"""What the casters' features do to spells."""

from ....kernel.outcomes import import_folder

import_folder(__name__)
