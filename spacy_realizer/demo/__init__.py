"""The Streamlit playground."""
