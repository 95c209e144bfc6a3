from importlib.util import find_spec

import click

from anaphora.errors import SetupError


@click.command()
def command() -> None:
    """Install SWI-Prolog and the extras' models, where they are missing.

    They go into your cache folder, or the one that ANAPHORA_CACHE names, and need no root.
    """
    from anaphora.engine import installation
    from anaphora.english.encoder import installation as encoder

    missing = []
    try:
        installation.find_prolog()
    except SetupError:
        if installation.prolog_advice():
            raise
        missing.append(installation.PROLOG)
    if find_spec("spacy") and not installation.SPACY_MODEL.is_installed:
        missing.append(installation.SPACY_MODEL)
    for package in missing:
        click.echo(f"Installing {package.name} {package.version} in {package.folder}", err=True)
        installation.install(package)
    click.echo(f"SWI-Prolog is {installation.find_prolog().program}", err=True)
    if encoder.needs_encoder():
        click.echo(f"Downloading the encoder {encoder.encoder_name()}", err=True)
        encoder.install_encoder()
